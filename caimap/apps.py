from django.apps import AppConfig


class CaimapConfig(AppConfig):
    name = "caimap"

    def ready(self) -> None:
        from caimap import workflow

        workflow.install()
