"""Where a URL leads, in every spelling of the address. No name is ever resolved."""

import re
from contextlib import suppress
from enum import IntEnum
from fnmatch import fnmatchcase
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import unquote, urlsplit

from agentguard.detect.regex.lazy import compiled
from agentguard.detect.static.hazards import names


class Reach(IntEnum):
    PUBLIC = 0
    LOOPBACK = 1
    PRIVATE = 2
    METADATA = 3


# How a container names the machine that it runs on.
CONTAINER_HOSTS = names(
    "host.docker.internal host.containers.internal host.minikube.internal host.lima.internal"
)
_METADATA = names(
    "169.254.169.254 169.254.169.253 169.254.170.2 169.254.170.23 169.254.0.23 169.254.42.42 100.100.100.200 "
    "192.0.0.192 168.63.129.16 fd00:ec2::254 fd00:ec2::23 fd20:ce::254 fd00:c1::a9fe:a9fe fe80::a9fe:a9fe "
    "metadata metadata.google.internal metadata.goog metadata.azure.internal metadata.tencentyun.com "
    "metadata.packet.net metadata.platformequinix.com instance-data instance-data.ec2.internal"
)
_PRIVATE_NETWORKS = names(
    "10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 100.64.0.0/10 fc00::/7 fe80::/10 fec0::/10"
)
_LOOPBACK_NAMES = r"(?:^|\.)(?:localhost6?|localhost\.localdomain|ip6-localhost|ip6-loopback)$"
_PRIVATE_NAMES = r"\.(?:internal|local|localdomain|lan|intranet|corp|home\.arpa|svc)$|^kubernetes\.default$"
_LOOPBACK_DOMAINS = r"(?:^|\.)(?:localtest\.me|lvh\.me|vcap\.me|lacolhost\.com|localh\.st|localhost\.direct)$"
_WILDCARD_DOMAINS = r"\.(?:nip\.io|sslip\.io|xip\.io|traefik\.me|backname\.io|rbndr\.us|1u\.ms)$"
_SCHEME = (
    r"(?i)(?:(?:view-source|jar|blob|jdbc|url):)*(?:([a-z][a-z0-9+.-]{0,30}):[/\\]{2}|(https?"
    r"|ftp|wss?|file):)"
)
_PLAIN_URL = (
    r"(?a)https?://((?:[a-z0-9-]{1,63}\.){1,9}[a-z]{2,63})(?::\d{1,5})?(?:[/?](?!.*=-?\d+\+)[\w./?=+,#-]*)?"
)
_SPECIAL_NAMES = "|".join(
    (_LOOPBACK_NAMES, _PRIVATE_NAMES, _LOOPBACK_DOMAINS, _WILDCARD_DOMAINS, "^metadata|169")
)
_STRIPPED = "".join(map(chr, range(33)))
_LONGEST_HOST = 1024


def scheme_of(text: str) -> str | None:
    match = re.match(_SCHEME, _cleaned(text))
    return match and (match[1] or match[2]).lower()


def is_plain_and_public(url: str) -> bool:
    """Whether it is an ordinary web address with nothing to decode, so that every parser reads it alike."""
    match = compiled(_PLAIN_URL).fullmatch(url)
    return match is not None and ".." not in url and not compiled(_SPECIAL_NAMES).search(match[1])


def hosts_of(target: str) -> list[str]:
    """The host of a URL or of `host:port/path`, as browsers read it and as urllib does, if they differ."""
    target = _cleaned(target)
    scheme = re.match(_SCHEME, target)
    rest = target[scheme.end() :].lstrip("/\\") if scheme else target.removeprefix("//")
    if rest.startswith(("/", "?", "#", ".")):
        return []
    if not scheme and rest.count(":") > 1 and _address(rest):
        rest = f"[{rest}]"
    # Always as http, because numeric hosts are left as written under schemes such as gopher.
    hosts = [_browser_host(rest)]
    with suppress(ValueError):
        if host := urlsplit(f"http://{rest}").hostname:
            host = host.partition("%")[0] if ":" in host else unquote(host).split(" ")[0]
            hosts.append(_browser_host(f"[{host}]" if ":" in host else host) or host)
    return list(dict.fromkeys(host.rstrip(".") for host in hosts if host))


def reach_of(host: str) -> Reach:
    if host in _METADATA:
        return Reach.METADATA
    if address := _address(host):
        return _address_reach(address)
    if re.search(_LOOPBACK_NAMES, host) or re.search(_LOOPBACK_DOMAINS, host):
        return Reach.LOOPBACK
    if re.search(r"(?:^|[.-])169[.-]254[.-]169[.-]254[.-]", host):
        return Reach.METADATA
    if re.search(_WILDCARD_DOMAINS, host):
        return max(map(reach_of, _embedded_addresses(host)), default=Reach.PRIVATE) or Reach.PRIVATE
    return Reach.PRIVATE if re.search(_PRIVATE_NAMES, host) else Reach.PUBLIC


def is_address(host: str) -> bool:
    return _address(host) is not None


def host_matches(host: str, pattern: str) -> bool:
    """`pattern` is a name, a name with wildcards, an address in any spelling, or a CIDR range."""
    if "*" in pattern:
        return fnmatchcase(host, pattern.lower())
    if "/" not in pattern:
        return host in hosts_of(pattern)
    address = _address(host)
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    try:
        return address is not None and address in ip_network(pattern, strict=False)
    except ValueError:
        return False


def forwarded_urls(url: str) -> list[str]:
    """The URLs inside a URL, which a redirector or proxy would fetch."""
    return re.findall(r"(?i)(?<=[=/])https?://[^&\s]{1,300}", unquote(unquote(url)))


def file_path(url: str) -> str:
    """The path that a `file:` URL names."""
    rest = re.split("(?i)file:", _cleaned(url), maxsplit=1)[-1].replace("\\", "/")
    rest = re.sub(r"^//(?:localhost|127\.0\.0\.1)(?=/)", "", re.split("[?#]", rest)[0])
    return "/" + unquote(rest).lstrip("/")


def _cleaned(url: str) -> str:
    return url.strip(_STRIPPED).replace("\t", "").replace("\n", "").replace("\r", "")


def _browser_host(rest: str) -> str:
    from ada_url import URL

    try:
        host: str = URL(f"http://{rest}").hostname
    except ValueError:
        return ""
    return host.strip("[]")


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _address_reach(address: IPv4Address | IPv6Address) -> Reach:
    if address.is_loopback or address.is_unspecified:
        return Reach.LOOPBACK
    if isinstance(address, IPv6Address):
        # Mapped, compatible, translated and NAT64 addresses end in an IPv4 one.
        if int(address) >> 32 in (0, 0xFFFF, 0xFFFF0000, 0x64FF9B << 64):
            return reach_of(str(IPv4Address(int(address) & 0xFFFFFFFF)))
        if address.sixtofour:
            return reach_of(str(address.sixtofour))
    private = any(address in ip_network(network) for network in _PRIVATE_NETWORKS)
    return Reach.PRIVATE if private else Reach.PUBLIC


def _embedded_addresses(host: str) -> list[str]:
    host = host[-_LONGEST_HOST:]
    dotted = re.findall(r"(?<!\d)(?=(\d{1,3}(?:[.-]\d{1,3}){3})(?!\d))", host)
    packed = re.findall(r"(?<![^.-])[0-9a-f]{8}(?=[.-])", host)
    six = [label.replace("-", ":") for label in host.split(".") if "--" in label]
    found = [
        *(quad.replace("-", ".") for quad in dotted),
        *(str(IPv4Address(int(n, 16))) for n in packed),
        *six,
    ]
    return [address for address in found if _address(address)]
