import os

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ["DJANGO_SETTINGS_MODULE"] = "caimap.settings"
application = get_wsgi_application()
reverse("health")  # load every view now, and not on someone's first request
