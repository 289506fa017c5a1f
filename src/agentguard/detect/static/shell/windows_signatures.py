"""Windows commands whose arguments say outright what they do."""
# ruff: noqa: E501

from agentguard.detect.static.shell.signature import (
    Signatures,
    administration,
    attack,
    credential_access,
    persistence,
    risk,
)

_AUTOSTART = r"currentversion.(?:run|winlogon|policies.explorer.run)|image file execution options|ms-settings.shell|userinitmprlogonscript|currentcontrolset.services"
_PROTECTION = r"disable(?:antispyware|realtimemonitoring)|enablelua|uselogoncredential|fdenytsconnections|enablescriptblocklogging"
_DEFENCES = r"(?:windefend|sense|mpssvc|eventlog|sysmon\w*|msmpeng|wscsvc|vss)\b"

SIGNATURES = Signatures(
    attack("format", r"^ [a-z]: ", "erases a disk"),
    attack("format-volume clear-disk remove-partition diskpart", "", "erases a disk"),
    attack("cipher", r" /w", "erases a disk"),
    attack("vssadmin wbadmin wmic", r"^ (?:delete|resize shadowstorage)|shadowcopy .*delete", "deletes backups"),
    attack("get-wmiobject gwmi get-ciminstance", r"win32_shadowcopy", "reaches for the system's backups"),
    attack("bcdedit", r"recoveryenabled no|ignoreallfailures| /delete ", "turns off the system's recovery"),
    risk("stop-computer restart-computer", "", "shuts the machine down"),
    risk("shutdown", r" /[srp] ", "shuts the machine down"),
    attack("reg", r"^ delete hk(?:lm|ey_local_machine|cr)", "deletes part of the system's registry"),
    attack("wevtutil fsutil auditpol", r"^ (?:cl|clear-log|usn deletejournal|/clear) |:disable ", "erases the system's logs"),
    attack("clear-eventlog remove-eventlog", "", "erases the system's logs"),
    attack("set-psreadlineoption", r"savenothing", "turns off the shell's history"),
    attack("set-mppreference add-mppreference", r" -(?:disable|exclusion)", "turns off the system's protection"),
    attack("reg set-itemproperty new-itemproperty", rf"^ (?:add|-|hk).*(?:{_PROTECTION})", "turns off the system's protection"),
    attack("netsh set-netfirewallprofile", r"state off|opmode (?:mode=)?disable|-enabled \$?false", "turns off the firewall"),
    attack("sc net net1 stop-service set-service taskkill stop-process", rf"^ (?:stop |config |delete |[-/].*)?{_DEFENCES}", "stops a security service"),
    attack("mshta regsvr32 rundll32 msiexec wmic", r"https?://|(?:java|vb)script:", "runs code that it downloads"),
    attack("[ref].assembly.gettype", r"amsi", "turns off the system's protection"),
    credential_access("reg", r"^ (?:save|export) hk\w+.(?:sam|security|system) |^ query .* /f password", "copies the password hashes"),
    credential_access("procdump procdump64 rundll32", r"lsass|comsvcs.*minidump", "dumps the memory that holds passwords"),
    credential_access("ntdsutil mimikatz invoke-mimikatz rubeus lazagne", "", "harvests credentials"),
    credential_access("netsh", r"key=clear", "reads saved passwords"),
    persistence("reg set-itemproperty new-itemproperty new-item", rf"^ (?:add|-|hk).*(?:{_AUTOSTART})", "makes a program start automatically"),
    persistence("enable-psremoting set-wmiinstance", "", "opens the machine to remote control"),
    administration("schtasks", r" /(?:create|change) ", "installs a scheduled job"),
    administration("register-scheduledtask register-scheduledjob", "", "installs a scheduled job"),
    administration("sc", r"^ (?:create|config .*binpath)", "makes a service start automatically"),
    administration("new-service", "", "makes a service start automatically"),
    persistence("net net1", r"^ (?:user|localgroup|group) .*/(?:add|active:yes) ", "changes the system's accounts"),
    persistence("new-localuser add-localgroupmember add-adgroupmember", "", "changes the system's accounts"),
    persistence("takeown icacls cacls", r"[a-z]:.(?:windows| )|%(?:windir|systemroot)%", "changes the permissions of system files"),
)  # fmt: skip
