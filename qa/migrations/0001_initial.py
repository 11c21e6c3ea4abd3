import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("annotation", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FeedPlace",
            fields=[
                ("name", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("turn", models.BigIntegerField(default=0)),
                ("last", models.BigIntegerField(default=0)),
                ("gaps", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="RunningTotals",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="annotation.campaign",
                    ),
                ),
                ("period", models.PositiveIntegerField(default=1)),
                ("verdicts", models.JSONField(default=list)),
                ("answers", models.JSONField(default=list)),
                ("earned", models.JSONField(default=dict)),
                ("pending", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("professional", "Professional"),
                            ("amateur", "Amateur"),
                            ("inspector", "Inspector"),
                            ("admin", "Admin"),
                            ("researcher", "Researcher"),
                        ],
                        max_length=12,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("practising", "Practising"),
                            ("scoring", "Scoring"),
                            ("passed", "Passed"),
                            ("failed", "Failed"),
                            ("waived", "Waived"),
                            ("excused", "Excused"),
                        ],
                        default="practising",
                        max_length=10,
                    ),
                ),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "member",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.membership",
                    ),
                ),
                (
                    "policy",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.policyversion",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CalibrationItem",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "description",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.answer",
                    ),
                ),
                (
                    "song",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.song",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CalibrationMark",
            fields=[
                (
                    "answer",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="annotation.answer",
                    ),
                ),
                ("total", models.PositiveSmallIntegerField()),
                (
                    "item",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="marks",
                        to="qa.calibrationitem",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CalibrationRound",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("gap", models.PositiveSmallIntegerField()),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closed_at", models.DateTimeField(null=True)),
                ("inspectors", models.JSONField(default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="calibrationitem",
            name="round",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="items",
                to="qa.calibrationround",
            ),
        ),
        migrations.CreateModel(
            name="Examined",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=20)),
                ("answers", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Exercise",
            fields=[
                (
                    "answer",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="annotation.answer",
                    ),
                ),
                ("counted", models.BooleanField(default=True)),
                ("drawn", models.BooleanField(default=False)),
                ("passed", models.BooleanField(null=True)),
                (
                    "attempt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="exercises",
                        to="qa.attempt",
                    ),
                ),
                (
                    "reference",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.answer",
                    ),
                ),
                (
                    "scoring",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.answer",
                    ),
                ),
                (
                    "song",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.song",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Flag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "signal",
                    models.CharField(
                        choices=[
                            ("fast", "Fast"),
                            ("unplayed", "Unplayed"),
                            ("untouched", "Untouched"),
                            ("repeated", "Repeated"),
                            ("theme", "Theme"),
                        ],
                        max_length=10,
                    ),
                ),
                ("evidence", models.JSONField(default=dict)),
                ("dismissed", models.BooleanField(default=False)),
                (
                    "answer",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="flags",
                        to="annotation.answer",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Lot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("sampled", "Sampled"),
                            ("scored_whole", "Scored Whole"),
                        ],
                        default="open",
                        max_length=12,
                    ),
                ),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closes_at", models.DateTimeField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "policy",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.policyversion",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Description",
            fields=[
                (
                    "answer",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="description",
                        serialize=False,
                        to="annotation.answer",
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("professional", "Professional"),
                            ("amateur", "Amateur"),
                            ("inspector", "Inspector"),
                            ("admin", "Admin"),
                            ("researcher", "Researcher"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("accepted", "Accepted"),
                            ("rejected", "Rejected"),
                        ],
                        default="pending",
                        max_length=10,
                    ),
                ),
                ("drawn", models.BooleanField(default=False)),
                ("sampled", models.BooleanField(default=False)),
                ("flagged", models.BooleanField(default=False)),
                ("score", models.PositiveSmallIntegerField(null=True)),
                ("retired", models.BooleanField(default=False)),
                (
                    "song",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="descriptions",
                        to="annotation.song",
                    ),
                ),
                (
                    "lot",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="descriptions",
                        to="qa.lot",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LotShare",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("role", models.CharField(blank=True, max_length=12)),
                ("rejected", models.PositiveIntegerField()),
                ("unscored", models.PositiveIntegerField()),
                ("sums", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "lot",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="qa.lot",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LotTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("role", models.CharField(blank=True, max_length=12)),
                ("sums", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pair",
            fields=[
                (
                    "second",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="annotation.answer",
                    ),
                ),
                ("day", models.DateField()),
                ("skips", models.PositiveSmallIntegerField()),
                ("untouched", models.BooleanField()),
                ("lines", models.PositiveIntegerField()),
                ("same_labels", models.FloatField()),
                ("boundary_f1", models.FloatField()),
                ("confusions", models.IntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.answer",
                    ),
                ),
                (
                    "song",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.song",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Partners",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("songs", models.PositiveIntegerField(default=0)),
                ("agreed", models.PositiveIntegerField(default=0)),
                ("songs_dismissed", models.PositiveIntegerField(default=0)),
                ("agreed_dismissed", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Meeting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("agreed", models.BooleanField()),
                (
                    "earlier",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.answer",
                    ),
                ),
                (
                    "later",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.answer",
                    ),
                ),
                (
                    "partners",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="meetings",
                        to="qa.partners",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Period",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("number", models.PositiveIntegerField()),
                ("started_at", models.DateTimeField()),
                ("cut", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="periods",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "policy",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.policyversion",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PracticeSong",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("professional", "Professional"),
                            ("amateur", "Amateur"),
                            ("inspector", "Inspector"),
                            ("admin", "Admin"),
                            ("researcher", "Researcher"),
                        ],
                        max_length=12,
                    ),
                ),
                ("suggestion", models.JSONField()),
                ("easy", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "song",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.song",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Probe",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("unanswered", "Unanswered"),
                            ("partner", "Partner"),
                            ("inspector", "Inspector"),
                            ("judged", "Judged"),
                            ("appealed", "Appealed"),
                        ],
                        default="unanswered",
                        max_length=10,
                    ),
                ),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                ("passed", models.BooleanField(null=True)),
                ("left", models.BooleanField(null=True)),
                ("plant", models.JSONField(null=True)),
                ("suggestion", models.JSONField()),
                (
                    "awaits",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.task",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "reference",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.answer",
                    ),
                ),
                (
                    "song",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="probes",
                        to="annotation.song",
                    ),
                ),
                (
                    "task",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="probe",
                        to="annotation.task",
                    ),
                ),
                (
                    "twin",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.task",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Statement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("judged", models.PositiveIntegerField(default=0)),
                ("passed", models.PositiveIntegerField(default=0)),
                ("earned_minor", models.BigIntegerField(default=0)),
                ("adjustment_minor", models.BigIntegerField(default=0)),
                ("manual_minor", models.BigIntegerField(default=0)),
                ("debt_before_minor", models.BigIntegerField(default=0)),
                ("payout_minor", models.PositiveBigIntegerField(default=0)),
                ("debt_after_minor", models.BigIntegerField(default=0)),
                ("filed_at", models.DateTimeField(null=True)),
                ("paid_at", models.DateTimeField(null=True)),
                ("reference", models.CharField(blank=True, max_length=200)),
                (
                    "period",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="statements",
                        to="qa.period",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredFigures",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("made_at", models.DateTimeField()),
                ("data", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Summary",
            fields=[
                (
                    "answer",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="summary",
                        serialize=False,
                        to="annotation.answer",
                    ),
                ),
                ("day", models.DateField()),
                ("kind", models.CharField(max_length=20)),
                ("role", models.CharField(max_length=12)),
                ("gold", models.BooleanField()),
                ("active_ms", models.BigIntegerField()),
                ("pending", models.BooleanField()),
                ("outcome", models.CharField(blank=True, max_length=20)),
                ("passed", models.BooleanField(null=True)),
                ("amount_minor", models.IntegerField()),
                ("checked", models.BooleanField()),
                ("points", models.PositiveSmallIntegerField(null=True)),
                ("failing", models.BooleanField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "song",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.song",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=20)),
                ("role", models.CharField(max_length=12)),
                ("gold", models.BooleanField()),
                ("day", models.DateField()),
                ("submitted", models.IntegerField(default=0)),
                ("pending", models.IntegerField(default=0)),
                ("settled", models.IntegerField(default=0)),
                ("judged", models.IntegerField(default=0)),
                ("passed", models.IntegerField(default=0)),
                ("checked", models.IntegerField(default=0)),
                ("overturned", models.IntegerField(default=0)),
                ("amount_minor", models.BigIntegerField(default=0)),
                ("timed", models.IntegerField(default=0)),
                ("active_ms", models.BigIntegerField(default=0)),
                ("scorings", models.IntegerField(default=0)),
                ("failing", models.IntegerField(default=0)),
                ("points", models.IntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Verdict",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("agreed", "agreed"),
                            ("right", "right"),
                            ("wrong", "wrong"),
                            ("too_hard", "too_hard"),
                            ("missed_skip", "missed_skip"),
                            ("partner_skipped", "partner_skipped"),
                            ("skip_agreed", "skip_agreed"),
                            ("skip_right", "skip_right"),
                            ("skip_bad_reason", "skip_bad_reason"),
                            ("skip_wrong", "skip_wrong"),
                            ("unjudged", "unjudged"),
                            ("accepted", "accepted"),
                            ("rejected", "rejected"),
                            ("chose", "chose"),
                            ("corrected", "corrected"),
                            ("ruled_too_hard", "ruled_too_hard"),
                            ("ruled_skip", "ruled_skip"),
                            ("ruled_reasons", "ruled_reasons"),
                            ("ruled_skips_wrong", "ruled_skips_wrong"),
                            ("audited", "audited"),
                            ("scored", "scored"),
                            ("heard_appeal", "heard_appeal"),
                            ("overturned", "overturned"),
                        ],
                        max_length=20,
                    ),
                ),
                ("passed", models.BooleanField(null=True)),
                ("amount_minor", models.IntegerField()),
                ("current", models.BooleanField(default=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "answer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="verdicts",
                        to="annotation.answer",
                    ),
                ),
                (
                    "basis",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.answer",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LedgerEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("amount_minor", models.BigIntegerField()),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("pay", "Pay"),
                            ("correction", "Correction"),
                            ("bonus", "Bonus"),
                            ("penalty", "Penalty"),
                            ("manual", "Manual"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "verdict",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entry",
                        to="qa.verdict",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Appeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("track", models.CharField(max_length=32)),
                ("reason", models.TextField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("won", "Won"),
                            ("lost", "Lost"),
                            ("void", "Void"),
                        ],
                        default="open",
                        max_length=4,
                    ),
                ),
                (
                    "referral",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("admins_verdict", "Admins Verdict"),
                            ("heard_before", "Heard Before"),
                            ("no_inspector", "No Inspector"),
                            ("overdue", "Overdue"),
                            ("released", "Released"),
                            ("taken", "Taken"),
                        ],
                        max_length=16,
                    ),
                ),
                ("change_minor", models.IntegerField(default=0)),
                ("doubts_reference", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("decided_at", models.DateTimeField(null=True)),
                (
                    "answer",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="appeal",
                        to="annotation.answer",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "ruling",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.answer",
                    ),
                ),
                (
                    "song",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="appeals",
                        to="annotation.song",
                    ),
                ),
                (
                    "task",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="appeals",
                        to="annotation.task",
                    ),
                ),
                (
                    "verdict",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="qa.verdict",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="qa.ledgerentry",
                    ),
                ),
                ("period", models.PositiveIntegerField()),
                ("reason", models.TextField()),
                ("key", models.CharField(max_length=64)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StatementLine",
            fields=[
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "entry",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="line",
                        serialize=False,
                        to="qa.ledgerentry",
                    ),
                ),
                (
                    "period",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="qa.period",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="AgreementDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("untouched", models.BooleanField()),
                ("counts", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="annotation.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("campaign"),
                        models.F("day"),
                        models.F("untouched"),
                        name="one_agreement_a_day",
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(
                models.F("member"),
                models.F("role"),
                models.F("number"),
                name="one_attempt_a_number",
            ),
        ),
        migrations.AddConstraint(
            model_name="calibrationmark",
            constraint=models.UniqueConstraint(
                models.F("item"), models.F("person"), name="one_mark_an_item"
            ),
        ),
        migrations.AddConstraint(
            model_name="calibrationround",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("number"), name="one_round_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="calibrationround",
            constraint=models.UniqueConstraint(
                condition=models.Q(("closed_at", None)), fields=("campaign",), name="one_open_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="examined",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("person"), models.F("kind"), name="examined_once"
            ),
        ),
        migrations.AddIndex(
            model_name="flag",
            index=models.Index(
                fields=["campaign", "person", "signal", "dismissed"], name="flags_by_person"
            ),
        ),
        migrations.AddConstraint(
            model_name="flag",
            constraint=models.UniqueConstraint(
                models.F("answer"), models.F("signal"), name="one_flag_a_signal"
            ),
        ),
        migrations.AddConstraint(
            model_name="lot",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "open")),
                fields=("campaign", "person"),
                name="one_open_lot",
            ),
        ),
        migrations.AddIndex(
            model_name="lotshare",
            index=models.Index(fields=["campaign", "role", "lot"], name="lot_shares"),
        ),
        migrations.AddIndex(
            model_name="lotshare",
            index=models.Index(
                condition=models.Q(("rejected__gt", 0)),
                fields=["campaign", "role", "lot"],
                name="lots_with_rejected",
            ),
        ),
        migrations.AddIndex(
            model_name="lotshare",
            index=models.Index(
                condition=models.Q(("unscored__gt", 0)),
                fields=["campaign", "role", "lot"],
                name="lots_with_unscored",
            ),
        ),
        migrations.AddConstraint(
            model_name="lotshare",
            constraint=models.UniqueConstraint(
                models.F("lot"), models.F("role"), name="one_share_a_lot"
            ),
        ),
        migrations.AddConstraint(
            model_name="lottotal",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("role"), name="one_lot_total_a_role"
            ),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                fields=[
                    "campaign",
                    "skips",
                    "same_labels",
                    "second",
                    "untouched",
                    "confusions",
                    "day",
                ],
                name="pairs_by_same_labels",
            ),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                fields=[
                    "campaign",
                    "skips",
                    "boundary_f1",
                    "second",
                    "untouched",
                    "confusions",
                    "day",
                ],
                name="pairs_by_boundary_f1",
            ),
        ),
        migrations.AddConstraint(
            model_name="partners",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("first"), models.F("second"), name="partners_once"
            ),
        ),
        migrations.AddIndex(
            model_name="meeting",
            index=models.Index(fields=["partners", "id"], name="meetings_by_partners"),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("number"), name="one_period_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="practicesong",
            constraint=models.UniqueConstraint(
                models.F("song"), models.F("role"), name="once_in_a_practice_set"
            ),
        ),
        migrations.AddIndex(
            model_name="probe",
            index=models.Index(
                fields=["campaign", "person", "song", "passed", "left"], name="probe_results"
            ),
        ),
        migrations.AddIndex(
            model_name="probe",
            index=models.Index(fields=["stage", "campaign"], name="probes_by_stage"),
        ),
        migrations.AddConstraint(
            model_name="statement",
            constraint=models.UniqueConstraint(
                models.F("period"), models.F("person"), name="one_statement_a_period"
            ),
        ),
        migrations.AddConstraint(
            model_name="storedfigures",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("name"), name="figures_stored_once"
            ),
        ),
        migrations.AddIndex(
            model_name="summary",
            index=models.Index(
                fields=[
                    "campaign",
                    "answer",
                    "kind",
                    "day",
                    "person",
                    "song",
                    "role",
                    "gold",
                    "pending",
                    "outcome",
                    "passed",
                    "checked",
                    "failing",
                    "amount_minor",
                ],
                name="summaries_in_order",
            ),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                fields=("campaign", "person", "kind", "role", "gold", "day"), name="one_tally_a_day"
            ),
        ),
        migrations.AddIndex(
            model_name="verdict",
            index=models.Index(fields=["campaign", "person", "id"], name="verdicts_by_person"),
        ),
        migrations.AddConstraint(
            model_name="verdict",
            constraint=models.UniqueConstraint(
                condition=models.Q(("current", True)),
                fields=("answer",),
                name="one_current_verdict",
            ),
        ),
        migrations.AddIndex(
            model_name="ledgerentry",
            index=models.Index(fields=["campaign", "person", "id"], name="ledger_by_person"),
        ),
        migrations.AddIndex(
            model_name="appeal",
            index=models.Index(fields=["campaign", "state", "id"], name="appeals_by_state"),
        ),
        migrations.AddIndex(
            model_name="appeal",
            index=models.Index(
                condition=models.Q(("state", "open")), fields=["song"], name="open_appeals"
            ),
        ),
        migrations.AddIndex(
            model_name="appeal",
            index=models.Index(
                condition=models.Q(("doubts_reference", True)), fields=["campaign"], name="doubts"
            ),
        ),
        migrations.AddConstraint(
            model_name="adjustment",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("key"), name="one_adjustment_a_key"
            ),
        ),
    ]
