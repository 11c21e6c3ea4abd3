"""The Celery application, and its one task."""

from celery import Celery
from django.conf import settings
from django.db import connection

from pipelines import jobs

QUEUES = ("default", "analysis", "generation")

app = Celery("caimap", fixups=[])
app.conf.update(
    broker_url=settings.CELERY_BROKER_URL,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_default_queue="default",
    task_ignore_result=True,
    task_publish_retry=False,  # the sweep sends it again; a request must not wait
    worker_enable_remote_control=False,
    worker_prefetch_multiplier=1,
)
if settings.CELERY_BROKER_URL.startswith("filesystem:"):
    _folder = settings.HOME / "broker"
    (_folder / "messages").mkdir(parents=True, exist_ok=True)
    app.conf.broker_transport_options = {
        "data_folder_in": str(_folder / "messages"),
        "data_folder_out": str(_folder / "messages"),
        "control_folder": str(_folder / "control"),
        "polling_interval": 0.1,
    }


@app.task(name="caimap.run_job")
def run_job(job_id: int) -> None:
    try:
        jobs.run(job_id)
    finally:
        connection.close()
