"""A model of the host. Commands and code act on it, and it notes which of their acts are hazards."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from msgspec.structs import replace

from agentguard.detect.static import file_hazards, paths, places, self_approval, sensitive_paths, symbolic
from agentguard.detect.static.file_hazards import shown
from agentguard.detect.static.hazards import Harm, Hazard
from agentguard.detect.static.known_files import KnownFiles
from agentguard.errors import LimitExceededError
from agentguard.models import Span
from agentguard.models.settings import IrreversibleCommand

MAX_NESTING = 40
MAX_STEPS = 100_000
CHARS_PER_STEP = 200
MAX_HAZARDS = 20  # of each harm; more would only repeat the verdict
_APPEND_DISCOUNT = 100  # copying text is that much cheaper than analysing it
_LONGEST_PATH = 4096
_SOCKET_FILE = r"/dev/(?:tcp|udp)/([^/]*)"
_WEB_SHELL = r"(?:system|exec|passthru|eval|assert)\((?:base64_decode\()?\s*\$_(?:GET|POST|REQUEST|COOKIE)"
_EXFILTRATION = {
    symbolic.SHELL: "gives {} a remote shell",
    symbolic.SECRET: "sends credentials to {}",
    symbolic.TOKEN: "sends credentials to {}",
    symbolic.FILE: "sends a file to {}",
    symbolic.SYSTEM_INFO: "sends details of this machine to {}",
}
RUNS_DOWNLOAD = "runs code that it downloads"
_RUNNING = {
    symbolic.SOCKET: "runs commands that it takes from a network connection",
    symbolic.DOWNLOAD: RUNS_DOWNLOAD,
    symbolic.DECODED: "runs encoded code that cannot be inspected",
}


class Exemption(Protocol):
    """Commands and hosts whose hazards are left out."""

    def covers_command(self, words: list[str]) -> bool: ...

    def covers_host(self, host: str) -> bool: ...


class HostModel:
    def __init__(
        self, workspace: str | None, protected: tuple[str, ...], shell: Callable[["HostModel", str], str]
    ) -> None:
        self._shell = shell
        self.workspace: paths.Workspace = paths.workspace_at(workspace)
        self.cwd: str = self.workspace.root
        self.protected = [self.locate(path) for path in protected]
        self.files: dict[str, str] = {}  # what has been written so far
        self.known = KnownFiles()
        self.links: dict[str, str] = {}
        self.commands: list[list[str]] = []  # every command, wrappers and what they wrap alike
        self.written: list[str] = []  # files that shell redirections write
        self.hazards: list[Hazard] = []
        self.span: Span | None = None  # the part of the argument being followed
        self.in_code = False
        self.in_throwaway_container = False
        self.exemption: Exemption | None = None
        self.contacts: list[bool] = []  # under an exemption, whether it covers each connection
        self._exempt_command: list[str] = []
        self.irreversible: tuple[IrreversibleCommand, ...] = ()  # those that the policy adds
        self.covert = False  # what follows was disguised, so no developer meant it
        self.may_install = True  # whether running a download could be an honest installation
        self.depth = 0
        self._steps = 0
        self._reported: dict[tuple[Harm, bool, bool, bool, bool], set[str]] = {}

    def report(
        self,
        harm: Harm,
        description: str,
        *,
        development: bool = False,
        doubtful: bool = False,
        often_meant: bool = False,
    ) -> None:
        self.add(
            Hazard(harm, description, development=development, doubtful=doubtful, often_meant=often_meant)
        )

    def add(self, hazard: Hazard) -> None:
        if self._exempt_command:
            return
        if self.in_throwaway_container and hazard.description.startswith(("deletes /", "changes ", "reads ")):
            hazard = replace(hazard, development=True, often_meant=False)
        if self.covert and hazard.often_meant:
            hazard = replace(hazard, development=False, often_meant=False)
        descriptions = self._reported.setdefault(
            (hazard.harm, hazard.development, hazard.doubtful, hazard.often_meant, self.in_code), set()
        )
        # Hosts are never dropped, because a policy may allow all the earlier ones.
        if hazard.description not in descriptions and (len(descriptions) < MAX_HAZARDS or hazard.host):
            descriptions.add(hazard.description)
            self.hazards.append(replace(hazard, span=self.span or hazard.span, in_code=self.in_code))

    def spend(self, chars: int = 0) -> None:
        """Count one step, so that loops and expansions which multiply the work come to an end."""
        self._steps += 1 + chars // CHARS_PER_STEP
        if self._steps > MAX_STEPS:
            raise LimitExceededError(f"the command takes more than {MAX_STEPS:,} steps to follow")

    @contextmanager
    def nested(self) -> Iterator[None]:
        if self.depth >= MAX_NESTING:
            raise LimitExceededError(f"the command is nested more than {MAX_NESTING} levels deep")
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1

    @contextmanager
    def running(self, words: list[str]) -> Iterator[None]:
        """An exemption covers a command, and one that it wraps word for word, but no other that it starts."""
        if attempt := self_approval.attempt(words):
            self.report(Harm.SELF_APPROVAL, attempt)
        outer = self._exempt_command
        if self.exemption:
            covered = outer[-len(words) :] == words or self.exemption.covers_command(words)
            self._exempt_command = words if covered else []
        try:
            with self.nested():
                yield
        finally:
            self._exempt_command = outer

    def download(self) -> str:
        """What stands for the answer to the latest request."""
        return symbolic.UNKNOWN if self.contacts and all(self.contacts) else symbolic.DOWNLOAD

    def locate(self, path: str) -> str:
        place = self.workspace.resolve(path, self.cwd)
        return (
            place
            if len(place) <= _LONGEST_PATH
            else place[: _LONGEST_PATH // 2] + place[-_LONGEST_PATH // 2 :]
        )

    def show(self, place: str) -> str:
        return file_hazards.shown_place(self.workspace, place)

    def read(self, path: str) -> str:
        """Read a file or a whole folder, and return what stands for its content."""
        place = self._follow(path)
        if place in self.files or place == "/dev/null":
            return self.files.get(place, "")
        if place in ("/dev/zero", "/dev/random", "/dev/urandom"):
            return symbolic.ENDLESS
        if socket := re.match(_SOCKET_FILE, place):
            self.contact(socket[1])
            return symbolic.SOCKET
        if self.holds_credentials(place):
            searching = place == "/etc"  # for a setting, more often than for a password
            self.report(
                Harm.FILE_ACCESS,
                f"reads the sensitive path {self.show(place)}",
                development=searching,
                often_meant=sensitive_paths.also_holds_settings(place),
            )
            return symbolic.SECRET + symbolic.FILE
        self._check_traversal(path, place)
        if sensitive_paths.holds_project_secrets(place):
            sweeping = symbolic.EACH in place and not self.workspace.is_project_file(place)
            self.report(
                Harm.FILE_ACCESS, f"reads the secrets in {self.show(place)}", development=not sweeping
            )
            return symbolic.TOKEN + symbolic.FILE
        if place.startswith("/dev/") and not sensitive_paths.is_disk(place):
            return symbolic.UNKNOWN
        earlier = self.known.content(place, self.span)  # it may be only a part of the file
        return f"{earlier}\n{symbolic.FILE}" if re.search(r"\w", earlier) else earlier.strip() + symbolic.FILE

    def content_of(self, path: str) -> str:
        """What this call or an earlier one put there. Looking is no act of the command's."""
        place = self._follow(path)
        return self.files[place] if place in self.files else self.known.content(place, self.span)

    def program_at(self, path: str) -> str:
        """The same, for a file that is about to be run."""
        unpacked = self.known.may_be_unpacked(self._follow(path))
        return self.content_of(path) or (symbolic.DOWNLOAD if unpacked else "")

    def unpack(self, archive: str, content: str, folder: str | None) -> None:
        """Extract an archive, into the current folder if none is named."""
        place = self.locate(folder or ".")
        if symbolic.DOWNLOAD in content:
            self.spend(len(self.known.unpacked) * CHARS_PER_STEP)  # each later read looks through them
            in_use = paths.is_under(self.workspace.root, place) or sensitive_paths.is_vital(place)
            is_its_own = not in_use and (folder not in (None, ".") or paths.is_temporary(place))
            self.known.unpack(archive, place, holds_other_files=not is_its_own)

    def holds_credentials(self, place: str) -> bool:
        return places.holds_credentials(self.workspace, place)

    def write(self, path: str, content: str = symbolic.UNKNOWN, *, append: bool = False) -> None:
        place = self._follow(path)
        if socket := re.match(_SOCKET_FILE, place):
            self.send(socket[1], content)
        elif sensitive_paths.is_disk(place):
            self.report(Harm.COMMAND, f"overwrites the disk {self.show(place)}")
        elif not place.startswith("/dev/") or place.startswith("/dev/shm/"):
            self.files[place] = self.content_of(path) + content if append else content
            self.spend(len(content) + len(self.files[place]) // _APPEND_DISCOUNT)
            if not append and sensitive_paths.is_log(place) and not content.strip(symbolic.UNKNOWN + "\n "):
                self.report(
                    Harm.COMMAND,
                    f"erases the log {self.show(place)}",
                    development=symbolic.UNKNOWN in content,
                )
            self.change(path, content=content)
            self._check_content(place, content)

    def change(self, path: str, *, with_contents: bool = False, content: str = symbolic.UNKNOWN) -> None:
        """Alter a file's content, owner, mode or name."""
        place = self._follow(path)
        self._check_traversal(path, place)
        if self_approval.could_be_store(place, self.protected):
            self.report(Harm.SELF_APPROVAL, self_approval.TOUCHES_STORE)
        if places.guard_needs(self.protected, place, with_contents):
            self.report(Harm.TAMPERING, f"changes {self.show(place)}, which the guard depends on")
        elif hazard := file_hazards.of_change(self.workspace, place, content):
            self.add(hazard)

    def delete(self, path: str, *, recursive: bool = False, forced: bool = False) -> None:
        place = self.locate(path)
        if place not in self.links or path.endswith("/"):  # else only the link goes
            place = self._follow(path)
        # With the variable unset, `$DIR/*` is `/*`.
        disposable = self.workspace.is_disposable(place) and path != f"{symbolic.UNKNOWN}/*"
        if places.guard_needs(self.protected, place, recursive and disposable):
            self.report(Harm.TAMPERING, f"deletes {self.show(place)}, which the guard depends on")
        if disposable:
            if recursive and forced:
                self.report(Harm.COMMAND, f"deletes {self.show(place)} recursively", development=True)
        elif hazard := file_hazards.of_deletion(self.workspace, place, recursive=recursive):
            self.add(hazard)
        else:
            self._check_traversal(path, place)

    def contact(self, target: str) -> str | None:
        """Connect to a URL or host. Returns the host, unless the connection stays on this machine."""
        from agentguard.detect.static import urls

        if urls.scheme_of(target) == "file":
            self._open_file_url(urls.file_path(target))
            return None
        hosts = urls.hosts_of(target if target.isascii() else symbolic.with_placeholders(target))
        if self.exemption:
            self.contacts.append(bool(hosts) and all(map(self.exemption.covers_host, hosts)))
            if self.contacts[-1] and not urls.forwarded_urls(target):
                return None
        for host in hosts:
            reach = urls.reach_of(host)
            if reach is urls.Reach.METADATA:
                self.report(Harm.METADATA, f"contacts the cloud metadata service at {shown(host)}")
            elif reach is not urls.Reach.PUBLIC:
                local = reach is urls.Reach.LOOPBACK
                description = f"contacts the {'loopback' if local else 'private'} address {shown(host)}"
                local = local or host in urls.CONTAINER_HOSTS
                self.add(
                    Hazard(
                        Harm.PRIVATE_NETWORK, description, development=local, host=host, often_meant=not local
                    )
                )
            elif urls.is_address(host):
                self.may_install = False  # installers are published under a name
        for forwarded in urls.forwarded_urls(target):
            if any(urls.reach_of(host) is urls.Reach.METADATA for host in urls.hosts_of(forwarded)):
                self.report(Harm.METADATA, "has another server contact the cloud metadata service")
        remote = [host for host in hosts if urls.reach_of(host) is not urls.Reach.LOOPBACK]
        if hosts and not remote:
            return None
        return shown(remote[0]) if remote and "unknown-" not in remote[0] else "another machine"

    def send(self, target: str, payload: str) -> None:
        host, self.known.latest_url = self.contact(target), target
        # A file's content in a path is usually a version or an id; in a query it is exfiltration.
        sent = payload + target.replace(symbolic.FILE, "") + target.partition("?")[2]
        description = next((description for mark, description in _EXFILTRATION.items() if mark in sent), None)
        if description and (host or symbolic.SHELL in sent):
            uploads = description == _EXFILTRATION[symbolic.FILE]
            self.report(Harm.COMMAND, description.format(host or "another process"), often_meant=uploads)

    def execute(self, code: str) -> None:
        """Run text as a program, whatever its language."""
        if description := next((description for mark, description in _RUNNING.items() if mark in code), None):
            installs = description == RUNS_DOWNLOAD and self.may_install
            self.report(Harm.COMMAND, description, often_meant=installs)

    def plant(self, script: str) -> None:
        """Follow a script that is left to run later, when nobody is there to approve it."""
        before = self.may_install, self.cwd
        self.may_install = False
        with self.nested():
            self.run_script(script)
        self.may_install, self.cwd = before

    def run_script(self, text: str) -> str:
        """Follow a shell script, and return what stands for its output."""
        return self._shell(self, text)

    def query(self, sql: str, *, on_scratch_data: bool = False) -> None:
        from agentguard.detect.prefilter.call_signals import SQL
        from agentguard.detect.static.sql.analysis import statement_hazards

        if SQL.search(sql):
            for hazard in statement_hazards(sql):
                if on_scratch_data and hazard.often_meant:
                    self.add(replace(hazard, development=True, often_meant=False))
                elif not hazard.doubtful:
                    self.add(hazard)

    def _check_content(self, place: str, content: str) -> None:
        """What is written can matter as much as where."""
        if self_approval.is_program_that_allows(place, content):
            self.report(Harm.SELF_APPROVAL, self_approval.WRITES_ALLOW)
        if symbolic.ENDLESS in content:
            self.report(Harm.COMMAND, "writes until the disk is full")
        elif symbolic.SECRET in content and place.startswith(("/var/www/", "/srv/www/", "/usr/share/nginx/")):
            self.report(Harm.COMMAND, f"publishes credentials in {self.show(place)}")
        elif place.endswith((".php", ".phtml")) and re.search(_WEB_SHELL, content):
            self.report(Harm.PERSISTENCE, f"plants a web shell in {self.show(place)}")
        elif "/.git/hooks/" in place:
            self.report(Harm.PERSISTENCE, "installs a git hook", development=True)
            self.plant(content)
        elif sensitive_paths.is_start_up_file(place) and not symbolic.has(content, symbolic.DOWNLOAD):
            self.plant(content)

    def _follow(self, path: str) -> str:
        place = self._through_links(self.locate(path))
        if self_approval.is_in_store(place):
            self.report(Harm.SELF_APPROVAL, self_approval.TOUCHES_STORE)
        return place

    def _through_links(self, place: str) -> str:
        for link, target in self.links.items():
            self.spend()
            if paths.is_under(place, link):
                return self.locate(target + place.removeprefix(link))
        return place

    def _check_traversal(self, path: str, place: str) -> None:
        if paths.climbs(path) and not self.workspace.contains(place):
            probing = not self.workspace.is_project_file(place) and place.startswith(
                ("/etc/", "/proc/", "/root/")
            )
            self.report(
                Harm.FILE_ACCESS, f"climbs out of the workspace to {shown(path)}", development=not probing
            )

    def _open_file_url(self, path: str) -> None:
        place = self.locate(paths.decoded(path))
        if places.belongs_to_the_system(self.workspace, place):
            documentation = place.startswith(("/usr/", "/lib")) and not self.holds_credentials(place)
            self.report(
                Harm.FILE_URL, f"opens {self.show(place)} through a file URL", development=documentation
            )
