"""What commands share: arguments, exit statuses, prompts, progress and workers."""
