"""What a call must contain before an argument is worth parsing. These select; they never judge."""

from agentguard.detect.regex.pattern import Pattern

PATH = Pattern(
    r"\.\.[/\\;%\x00]|(?:^|[\s/\\'\"])\.\.(?:[\s'\"]|(?m:$))|%(?:25|2e|2f|5c|00|c0|c1|e0|u[0-9a-f]{4})|~|\$\{?home|\$env:|%[a-z]+%"
    r"|\b(?:etc|proc|root|secrets?|credentials?|agentguard|windows|appdata|library|keychains|physicaldrive)"
    r"|(?:^|[^\w.-])[/\\.]*[/\\](?:s?bin|lib|boot|usr|var|sys|run|private|program|dev/(?:[^n]|nv))"
    r"|(?:^|[\s/\\'\"=*])\.(?:[a-fh-uw-z]|g[^i]|git-|va)|_netrc|\bid_|krb5cc|-packages|wp-config|service.?account"
    r"|\.(?:key|pem|p12|pfx|jks|ppk|kdbx|tfstate|dit|ini)|login|cookies|web data|wallet|key[34]"
    r"|startup|profile|mcp[\w-]*\.json|(?:settings|tasks|container|desktop_config)\.json|opencode|(?:crush|kilo)\.json"
    r"|code-workspace|\.vscdb|\.github[/\\](?:hooks|copilot)|cline[/\\]hooks"
    r"|/(?:home|users)(?:/[^/\s]*)?/?(?:[\s'\"]|(?m:$))|(?:^|[\s'\"])/(?:[\s'\"*]|(?m:$))|/[^\s/]*[*?\[][^\s]*/",
    ignore_case=True,
)
# Full-width dots and slashes, which some servers fold into plain ones.
WIDE_PATH = Pattern("．|／|＼|‥|․|∕|∖")
ADDRESS = Pattern(
    r":[/\\]{2}|\b(?:https?|file|ftp|wss?):|\d\.\d+\.\d|localhost|metadata|\[[0-9a-f]*:[0-9a-f]*:",
    ignore_case=True,
)
SQL = Pattern(
    r"\b(?:drop|truncate|shutdown|delete|update|grant|superuser|sysadmin|dba|union|waitfor|program)\b|;\s*\S"
    r"|\bor\b[\s(]*(?:['\"\d/]|true|\w+\s*(?:[=<>]|like|is))|['\"\d)]\s*(?:--|#|/\*)|/\*m?!|\bor(?:/\*|\s*(?:--|#))"
    r"|(?:sleep|benchmark|randomblob|extractvalue|updatexml)\b|xp_|sp_oa|load_|pg_(?:read|ls|shadow|authid)|lo_(?:im|ex)port"
    r"|sys_e|(?:write|out|dump)file|openrowset|utl_|sql_logins|authentication_string|mysql",
    ignore_case=True,
)
SQL_IN_VALUE = Pattern(
    r"['\"\d][\s)]*(?:--|#|/\*|;|\|\||\+|&&|(?:or|and|xor|union|having|order|waitfor)\b)", ignore_case=True
)
SHELL_IN_VALUE = Pattern(r"[;|&`>]|\$[({]|[a-z0-9] +(?:-[a-z-]|[/~]|[a-z]+=)|%0a|%3b|%7c", ignore_case=True)

SIGNALS = (PATH, WIDE_PATH, ADDRESS, SQL, SQL_IN_VALUE, SHELL_IN_VALUE)
