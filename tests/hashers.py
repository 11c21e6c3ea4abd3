from django.contrib.auth.hashers import PBKDF2PasswordHasher


class QuickHasher(PBKDF2PasswordHasher):
    """Instant, yet a real server can check what it makes."""

    iterations = 1
