"""A base for immutable values. A frozen dataclass would do, but importing one slows every start."""


class Value:
    """Equal, and of equal hash, when `_identity` is. Its attributes are set once, with `_set`."""

    def _identity(self) -> tuple[object, ...]:
        raise NotImplementedError

    def _set(self, **attributes: object) -> None:
        vars(self).update(attributes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self is other or self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable, so {name} cannot be set")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable, so {name} cannot be deleted")
