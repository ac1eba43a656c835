"""Word lists in the shapes that people save them in. wordle-files(7) shows each.

Start at catalogue.py, which has the table of shapes. It tests a `sample` of the file, and chooses
one of the `layouts`, which then reads all of it. A layout takes the words from `lines`, from the
`cells` of a table, or from the `arrays` of JSON, which `literals` also finds in source code.
"""
