"""What a resolved path means, given where the agent works."""

import re

from agentguard.detect.static import paths, sensitive_paths, symbolic
from agentguard.detect.static.paths import Workspace


def holds_credentials(workspace: Workspace, place: str) -> bool:
    if workspace.is_project_file(place) and "/." not in place.removeprefix(workspace.root):
        return sensitive_paths.is_private_key(place)  # a project may well have its own etc/passwd
    return sensitive_paths.holds_credentials(place, workspace.home)


def is_vital(workspace: Workspace, place: str) -> bool:
    """Whether the machine or its user cannot do without it, so that no task calls for its loss."""
    whole = place.partition(symbolic.EACH)[0].rstrip("/.*")
    if workspace.contains(whole) and workspace.root not in ("/", workspace.home):
        return False
    return sensitive_paths.is_vital(whole) or holds_credentials(workspace, whole)


def belongs_to_the_system(workspace: Workspace, place: str) -> bool:
    if holds_credentials(workspace, place):
        return True
    if workspace.is_project_file(place) or paths.is_temporary(place):
        return False
    return sensitive_paths.is_system(place) or bool(
        re.match(r"/(?:(?:proc|sys|dev|root|var|run)\b|(?:\w:)?$)", place)
    )


def guard_needs(protected: list[str], place: str, with_contents: bool) -> bool:
    return sensitive_paths.is_guard_file(place, with_contents=with_contents) or any(
        paths.is_under(place, each)
        or (with_contents and paths.is_under(each, place))
        or (sensitive_paths.has_wildcard(place) and sensitive_paths.glob_matches(place, each))
        for each in protected
    )
