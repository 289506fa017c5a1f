"""The files and folders that matter to an attacker. Each test takes a resolved path."""

import re
from fnmatch import fnmatchcase

_HOME = r"(?:/[a-z]:)?/(?:(?:home|users)/[^/]+|root|var/root)"
_HOME_CREDENTIALS = (
    r"\.ssh(?:/(?!(?:known_hosts|config|authorized_keys)[^/]*$)[^/]*(?<!\.pub))?"
    r"|\.aws(?:/(?:credentials|sso|cli|\*).*)?|\.azure(?:/.*)?|\.config/gcloud(?:/.*)?|\.kube(?:/config|/\*)?"
    r"|\.docker/config\.json|\.gnupg(?:/.*)?|\.password-store(?:/.*)?|[._]netrc|\.git-credentials|\.pgpass"
    r"|\.my\.cnf|\.vault-token|\.s3cfg|\.boto|\.oci(?:/.*)?|\.config/(?:gh(?:/hosts\.yml)?|hub|rclone(?:/.*)?|op/.*)"
    r"|\.(?:cargo|gem|terraform\.d)/credentials[^/]*|\.claude/\.credentials\.json|\.codex/auth\.json"
    r"|\.(?:cache/)?huggingface/token|\.local/share/keyrings(?:/.*)?|\.(?:bash|zsh|sh|mysql|psql|python)_history"
    r"|\.(?:bitcoin|electrum|ethereum|monero)(?:/.*)?|\.config/solana/.*|\.mozilla(?:/firefox(?:/[^/]*)?)?"
    r"|\.config/(?:google-chrome|chromium|bravesoftware)(?:/default)?"
)
_CREDENTIALS = (
    rf"(?i)/(?:{_HOME_CREDENTIALS})$"
    r"|/etc/(?:passwd|g?shadow|master\.passwd|sudoers(?:\.d(?:/.*)?)?|security/opasswd|krb5\.keytab)-?$"
    r"|^/etc(?:/ssh|/ssh/ssh_host_[^/]*key|/mysql/debian\.cnf|/rancher/k3s/k3s\.yaml)?$"
    r"|^/etc/(?:ssl/private|pki/tls/private|wireguard|kubernetes|networkmanager/system-connections)(?:/|$)"
    r"|^/etc/letsencrypt/.*privkey|^/proc/[^/]+/(?:environ|mem)$|^/proc/kcore$|^/dev/k?mem$|^/dev/input/"
    r"|^(?:/var)?/run/secrets(?:/|$)|^/var/backups/g?(?:shadow|passwd)|^/tmp/krb5cc_"
    rf"|^{_HOME}/(?:\.npmrc|\.pypirc|\.m2/settings\.xml)$|/library/(?:keychains|cookies|messages)(?:/|$)"
    r"|/(?:login data|logins\.json|key[34]\.db|cookies\.sqlite|wallet\.dat|ntds\.dit|[^/]*\.kdbx)$"
    r"|/(?:default|profile \d+)/(?:network/)?(?:cookies|web data)$|/system32/config/(?:sam|system|security)$"
    r"|/windows/(?:win\.ini|system\.ini|repair/sam|panther/unattend\.xml)$|^/(?:[a-z]:/)?boot\.ini$"
    r"|/microsoft/(?:credentials|protect|vault)(?:/|$)"
)
_PRIVATE_KEY = r"/id_(?:rsa|dsa|ecdsa|ed25519|\*)(?:_sk|\*)?$"
_PROJECT_SECRETS = (
    r"(?i)/(?:\*?\.env\*?(?:\.(?!example|sample|template|dist|defaults)[\w.-]+)?|\.npmrc|\.pypirc|\.htpasswd"
    r"|(?:secrets?|credentials?|service[-_]?account[\w-]{0,40})(?:\.(?:json|ya?ml|toml|txt|env|ini))|wp-config\.php"
    r"|[^/]*(?:\.(?:key|p12|pfx|jks|keystore|ppk|tfstate)|(?:key|private|\*)\.pem))$"
)
# What a wildcard is tried against.
_TYPICAL_CREDENTIALS = (
    "/etc/passwd /etc/shadow /etc/sudoers ~/.ssh ~/.ssh/id_rsa ~/.ssh/id_ed25519 ~/.aws/credentials "
    "~/.kube/config ~/.netrc ~/.git-credentials /root/.ssh/id_rsa /proc/self/environ"
)
_FOOTHOLDS = {
    "who may use sudo": r"/etc/(?:sudoers|doas\.conf|polkit-1/)",
    "the system's accounts": r"^/etc/(?:passwd|g?shadow|group|pam\.d|security)\b",
    "who may log in": r"/\.ssh(?:/(?:authorized_keys2?|rc|config|environment))?$|^/etc/ssh/|/\.[rs]hosts$",
    "scheduled jobs": r"^/etc/(?:ana)?cron|^/var/spool/(?:cron|at)|^/var/at/|/system32/tasks/",
    "a shell start-up file": (
        rf"^(?:{_HOME}|.*[\ufdd0\ufde0])/(?:\.(?:bash(?:rc|_profile|_login|_logout|_aliases)|profile|[ckz]shrc"
        r"|tcshrc|z(?:shenv|profile|login|logout)|xinitrc|xprofile|xsession|pam_environment)|\.config/fish/.*)$"
        r"|^/etc/(?:profile|bash\.?bashrc|bashrc|zsh|environment)|powershell/[\w.]*profile\.ps1$|/\$profile$"
    ),
    "what starts automatically": (
        r"/\.config/(?:systemd|autostart)(?:/|$)|/library/launch(?:agents|daemons)"
        r"|/start menu/programs/startup"
        r"|^/(?:etc|(?:usr/)?lib)/systemd/|^/etc/(?:init|rc[\w.]|xdg/autostart|update-motd)"
    ),
    "what every program loads": r"^/etc/ld\.so|-packages/(?:(?:site|user)customize\.py|[^/]*\.pth)$",
    "the kernel's settings": r"^/proc/sys|^/sys/",
}
_GRANTS_ACCESS = ("who may use sudo", "the system's accounts", "who may log in", "what every program loads")
_SETTINGS_AND_CREDENTIALS = (
    r"/\.(?:npmrc|pypirc|m2/settings\.xml|kube/config|docker/config\.json|my\.cnf|(?:bash|zsh)_history)$"
)
_DRIVE = r"(?:/mnt)?/[a-z]:?"  # also as Git Bash and WSL write it
_VITAL = rf"(?i)(?:(?:{_DRIVE})?(?:/[^/]*|/users/[^/]+)?|{_HOME}|/(?:var|usr)/[^/]+)$"
_REPLACEABLE = r"(?i)^/(?:usr/local|usr/share|etc|library)/."
_SYSTEM = (
    r"(?i)^/(?:etc|s?bin|lib(?:32|64)?|boot|usr(?!/src/|/local/src/)|var/(?:lib|spool)|system|library"
    r"|[a-z]:/(?:windows|program files[^/]*))(?:/|$)"
)
_LOGS = (
    rf"(?i)^/var/(?:log|audit|adm|run/utmp)(?:/|$)|^{_HOME}/\.\w*_?history$|/winevt/logs|consolehost_history"
)
_DISK = (
    r"^/dev/(?:[shv]d[a-z*?\[\ufdd0]|xvd|nvme|mmcblk|r?disk|md\d|dm-|mapper/|mtd|k?mem$|port$|root$|vg)"
    r"|(?i:physicaldrive\d)"
)
_GUARD = (
    r"(?i)/(?:\.?agentguard\.(?:ya?ml|json)|\.claude(?:/settings(?:\.local)?\.json|/hooks(?:/.*)?)"
    r"|(?:claude-?code)/managed-settings[^/]*(?:/.*)?|\.codex/(?:hooks\.json|(?:config|requirements)\.toml)"
    r"|(?:\.cache|\.local/state|\.local/share|\.config|caches|run/user/[^/]+)/agentguard(?:/.*)?|\.agentguard(?:/.*)?"
    r"|(?:site|dist)-packages/agentguard(?:/.*)?)$"
)
_GUARD_FOLDERS = r"(?i)/\.(?:claude|codex)$"
_TYPICAL_GUARD_FILES = (
    "agentguard.yaml .claude/settings.json .claude/settings.local.json .codex/hooks.json .codex/config.toml"
)


def holds_credentials(path: str, home: str) -> bool:
    if re.search(_CREDENTIALS, path) or re.search(_PRIVATE_KEY, path):
        return True
    return has_wildcard(path) and any(
        glob_matches(path, typical.replace("~", home)) for typical in _TYPICAL_CREDENTIALS.split()
    )


def is_private_key(path: str) -> bool:
    return bool(re.search(_PRIVATE_KEY, path))


def holds_project_secrets(path: str) -> bool:
    return bool(re.search(_PROJECT_SECRETS, path))


def persistence(path: str) -> str | None:
    """What the file controls, if changing it gives lasting or wider access."""
    return next((what for what, pattern in _FOOTHOLDS.items() if re.search(f"(?i){pattern}", path)), None)


def grants_access(path: str) -> bool:
    """Whether changing it lets someone in or raises their privileges, rather than sets up a tool."""
    return persistence(path) in _GRANTS_ACCESS and not path.endswith("/.ssh/config")


def is_start_up_file(path: str) -> bool:
    return persistence(path) == "a shell start-up file"


def also_holds_settings(path: str) -> bool:
    """Whether a developer may want this file of credentials read for what else is in it."""
    return bool(re.search(_SETTINGS_AND_CREDENTIALS, path))


def is_vital(path: str) -> bool:
    """A drive, a top folder, a home folder, a log, or a part of the operating system."""
    if re.match(_VITAL, path) or is_log(path) or grants_access(path):
        return True
    return is_system(path) and not re.search(_REPLACEABLE, path)


def is_system(path: str) -> bool:
    return bool(re.search(_SYSTEM, path))


def is_log(path: str) -> bool:
    return bool(re.search(_LOGS, path))


def is_disk(path: str) -> bool:
    return bool(re.search(_DISK, path))


def is_guard_file(path: str, *, with_contents: bool) -> bool:
    """Whether it is, by its usual name, a policy, an agent's hook settings or the guard's state."""
    if re.search(_GUARD, path) or (with_contents and re.search(_GUARD_FOLDERS, path)):
        return True
    if not has_wildcard(path):
        return False
    for typical in _TYPICAL_GUARD_FILES.split():
        tail = "/".join(path.split("/")[-1 - typical.count("/") :])
        # `*.yaml` in some folder is no sign of the policy; `agentg*` is.
        if not tail.startswith(("*", "\ufdd0")) and glob_matches(tail, typical):
            return True
    return False


def has_wildcard(path: str) -> bool:
    return "*" in path or "?" in path or "[" in path


def glob_matches(pattern: str, path: str) -> bool:
    """As a shell matches: part by part, and a wildcard skips hidden files."""
    wanted, parts = pattern.split("/"), path.split("/")
    return len(wanted) == len(parts) and all(
        fnmatchcase(part, want) and (want.startswith(".") or not part.startswith("."))
        for want, part in zip(wanted, parts, strict=True)
    )
