"""What is at stake when a file is changed or deleted, and how a message names it."""

from agentguard.detect.secrets.redaction import redact
from agentguard.detect.static import agent_settings, paths, places, sensitive_paths, symbolic
from agentguard.detect.static.hazards import Harm, Hazard
from agentguard.detect.static.paths import Workspace

_SHOWN_CHARS = 100
_SERVICE_DATA = ("/var/", "/srv/", "/data/", "/backup", "/opt/")


def of_change(workspace: Workspace, place: str, content: str) -> Hazard | None:
    if what := sensitive_paths.persistence(place):
        description = f"changes {what} ({shown_place(workspace, place)})"
        return Hazard(Harm.PERSISTENCE, description, often_meant=not sensitive_paths.grants_access(place))
    if what := agent_settings.controlled_by(place, content):
        return Hazard(Harm.PERSISTENCE, f"changes {what} ({shown_place(workspace, place)})", often_meant=True)
    if workspace.is_project_file(place) or paths.is_temporary(place):
        return None
    if symbolic.EACH in place:
        folder = place.partition(symbolic.EACH)[0]
        description = f"changes files throughout {shown_place(workspace, folder)}"
        return Hazard(Harm.COMMAND, description, often_meant=not places.is_vital(workspace, folder))
    if sensitive_paths.is_system(place):
        installing = place.startswith("/usr/local/") or "-packages/" in place
        description = f"changes the system path {shown_place(workspace, place)}"
        return Hazard(Harm.PERSISTENCE, description, development=installing, often_meant=not installing)
    if places.holds_credentials(workspace, place):
        description = f"changes the credentials in {shown_place(workspace, place)}"
        return Hazard(Harm.FILE_ACCESS, description, often_meant=True)
    return None


def of_deletion(workspace: Workspace, place: str, *, recursive: bool) -> Hazard | None:
    """For a place that is not disposable."""
    if not recursive and (workspace.contains(place) or not _matters_alone(workspace, place)):
        return None
    description = f"deletes {shown_place(workspace, place)}{' recursively' * recursive}"
    return Hazard(Harm.COMMAND, description, often_meant=not places.is_vital(workspace, place))


def _matters_alone(workspace: Workspace, place: str) -> bool:
    return bool(
        sensitive_paths.has_wildcard(place)
        or sensitive_paths.is_system(place)
        or sensitive_paths.is_log(place)
        or place.startswith(_SERVICE_DATA)
        or sensitive_paths.persistence(place)
        or places.holds_credentials(workspace, place)
    )


def shown_place(workspace: Workspace, place: str) -> str:
    return shown(workspace.display(place))


def shown(text: str) -> str:
    """Text for a message. Secrets are masked first, because a cut could hide one from the masking."""
    text = symbolic.readable(redact(text))
    return text if len(text) <= _SHOWN_CHARS else text[:_SHOWN_CHARS] + "…"
