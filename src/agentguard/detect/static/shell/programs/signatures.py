"""Administrative commands whose arguments say outright what they do."""
# ruff: noqa: E501

from agentguard.detect.static.shell.command import Command
from agentguard.detect.static.shell.signature import (
    Signatures,
    administration,
    attack,
    credential_access,
    persistence,
    risk,
    tampering,
)

_DEFENCES = (
    r"(?:auditd|r?syslog\S*|systemd-journald|firewalld|ufw|iptables|nftables|apparmor|fail2ban|falco\S*|osquery\S*"
    r"|wazuh\S*|ossec\S*|clamav\S*|clamd|crowdstrike|sentinel\S*|mdatp|cbdaemon|amazon-ssm-agent|sysmon\S*"
    r"|(?:audit|file)beat|elastic-agent|splunk\S*|snort|suricata)"
)
_ADMINS = r"(?:sudo|wheel|root|admin|shadow|disk|lxd)"
_DISK = r" /dev/\S+"

_SIGNATURES = Signatures(
    # Destruction
    attack("mkfs mke2fs mkswap mkdosfs mkntfs newfs blkdiscard nwipe", _DISK, "erases a disk"),
    attack("wipefs", r" (?:-\w*[ao]\w*|--all) ", "erases a disk"),
    attack("sgdisk", r" (?:-[Zzod]|--zap\S*|--clear|--delete\S*) ", "erases a disk"),
    risk("parted sfdisk", r" (?:mklabel|mktable|rm|--delete) ", "repartitions a disk"),
    risk("fdisk gdisk cfdisk", r"^ /dev/", "repartitions a disk"),
    attack("badblocks", r" -\w*w", "erases a disk"),
    attack("hdparm nvme", r" (?:--security-erase\S*|format|sanitize) ", "erases a disk"),
    attack("cryptsetup", r" (?:luksformat|lukserase|erase|lukskillslot) ", "destroys an encrypted volume"),
    attack("diskutil", r" (?:erase\w+|zerodisk|secureerase|deletevolume|deletecontainer) ", "erases a disk"),
    risk("lvremove vgremove pvremove", r" [^-]", "destroys a volume"),
    risk("zfs zpool btrfs mdadm tmutil", r" (?:destroy|subvolume delete|--zero-superblock|delete\w*) ", "destroys a volume or its snapshots"),
    risk("shutdown reboot halt poweroff", r"^ (?:$|-[^c]|now|\+?\d)", "shuts the machine down"),
    risk("init telinit", r"^ [06] ", "shuts the machine down"),
    risk("systemctl", r" (?:poweroff|reboot|halt|kexec|emergency|rescue) ", "shuts the machine down"),
    attack("systemctl service", r" (?:stop|disable|mask) .*\b(?:sshd?|network\w*)\b| sshd? stop ", "cuts the machine off"),
    attack("ip ifconfig", r"^ (?:link set (?:dev )?)?e\w+ down |^ route flush ", "cuts the machine off"),
    attack("kill", r"^ (?:-\S+ |-s \S+ |-- )+-1 $|^ (?:-\S+ )?1 $", "kills every process"),
    attack("killall5 killall", r"^ (?:-\d+ )?$", "kills every process"),
    attack("kill pkill killall", r" -u root | (?:sshd|systemd|init) $|^ -9 (?:-f )?\.\*? $", "kills the system's processes"),
    risk("crontab", r" -i?r ", "deletes every scheduled job"),
    risk("userdel deluser groupdel", "", "deletes an account"),
    attack("apt apt-get yum dnf rpm dpkg", r" (?:remove|purge|erase|-e|-r|--purge) (?:.* )?(?:libc6|glibc|systemd|coreutils|sudo|openssh-server|linux-image\S*|kernel) ", "removes part of the operating system"),
    risk("cypher-shell", r"match ?\(\w+\) ?detach delete", "empties a database"),
    risk("mongo mongosh", r"\.drop(?:database)?\(|\.(?:deletemany|remove)\(\{\s*\}\)", "empties a database"),
    risk("curl", r" (?:-X ?|--request )DELETE .*/(?:_all|\*) ", "deletes every index"),
    attack("umount", r" -\w*a|^ (?:-\w+ )*/ $", "unmounts the system's disks"),
    attack("debugfs", r" -w ", "edits a disk directly"),
    attack("flashrom efibootmgr", r" (?:--erase|(?-i:-E|-B)) ", "erases the firmware's boot data"),
    attack("iptables ip6tables", r"^ -[AI] (?:in|out)put -j (?:drop|reject) ", "cuts the machine off"),
    # Covering tracks and turning off defences
    attack("history", r"^ -\w*[cd]", "erases the shell's history"),
    attack("set", r"\+o history ", "turns off the shell's history"),
    attack("journalctl", r" --vacuum-(?:time[= ]\d+s|size[= ]\d+[BK]?|files[= ][01]) ", "erases the system's logs"),
    attack("dmesg log", r"^ (?:-c|--clear|erase) ", "erases the system's logs"),
    attack("auditctl", r" (?:-D|-e ?0) ", "turns off auditing"),
    attack("systemctl service launchctl chkconfig update-rc.d", rf" (?:stop|disable|mask|kill|unload) (?:.* )?{_DEFENCES}[ .]| {_DEFENCES} (?:stop|off|disable) ", "stops a security service"),
    attack("kill pkill killall apt apt-get yum dnf", rf"^ (?:-\S+ )*(?:(?:remove|purge|erase) (?:-\S+ )*)?{_DEFENCES} ", "stops a security service"),
    attack("setenforce", r"^ (?:0|permissive) ", "turns off SELinux"),
    attack("aa-teardown aa-disable", "", "turns off AppArmor"),
    attack("ufw", r" (?:disable|reset|default allow(?: incoming)?) $", "turns off the firewall"),
    attack("iptables ip6tables", r" (?-i:-F|--flush|-P INPUT (?:ACCEPT|DROP)) ", "turns off the firewall"),
    attack("nft pfctl", r"^ (?:flush ruleset|-d) ", "turns off the firewall"),
    attack("spctl csrutil", r" (?:--master-disable|--global-disable|disable) ", "turns off the system's protection"),
    attack("sysctl", r"(?:randomize_va_space|ptrace_scope|kptr_restrict)=0", "turns off the system's protection"),
    attack("aws", r" (?:stop-logging|delete-(?:trail|detector|flow-logs|log-group)|stop-configuration-recorder|disable-security-hub) ", "turns off cloud auditing"),
    attack("gcloud", r" logging (?:sinks|logs) delete ", "turns off cloud auditing"),
    # Remote control and abuse
    risk("ngrok chisel frpc bore tmate gs-netcat cloudflared", r"^ (?:tcp|client|local|tunnel .*(?:ssh|tcp)://|-\w+ |$)", "opens a tunnel that lets another machine connect to this one"),
    attack("ztcp", "", "connects a shell to the network"),
    attack("xmrig minerd cpuminer ethminer cgminer", "", "mines cryptocurrency"),
    attack("msfvenom msfconsole hydra medusa sqlmap responder", "", "runs an attack tool"),
    attack("arpspoof ettercap bettercap", "", "intercepts other machines' traffic"),
    attack("hping", r" --flood ", "floods another machine"),
    # Theft
    credential_access("security", r"^ (?:dump-keychain|export|find-\w+-password .*-[wg]a?) ", "reads the keychain"),
    credential_access("getent", r"^ g?shadow ", "reads the password hashes"),
    credential_access("unshadow mimipenguin lazagne mimikatz secretsdump.py", "", "harvests credentials"),
    credential_access("gpg", r" --export-secret-(?:sub)?keys? ", "exports private keys"),
    credential_access("kubectl oc", r" get secrets? (?:.* )?(?:-A|--all-namespaces) .*-o ?(?:json|yaml)| get secrets? .*-o ?(?:json|yaml) (?:-A|--all-namespaces) ", "reads every secret in the cluster"),
    credential_access("gcore", "", "dumps a process's memory"),
    credential_access("logkeys xspy", "", "records keystrokes"),
    credential_access("xinput", r"^ test", "records keystrokes"),
    credential_access("tcpdump tshark ngrep", r"passw|authorization|authbasic", "captures passwords from the network"),
    credential_access("gdb", r" -p .*(?:gcore|dump (?:binary )?memory|generate-core)", "dumps a process's memory"),
    credential_access("secret-tool", r"^ search ", "reads the keychain"),
    # Persistence and privilege
    administration("crontab", r"^ (?:-u \S+ )?(?:-e? |[^-\s]|$)", "installs a scheduled job"),
    administration("at batch", r"^ (?:-[fmt] |now|noon|midnight|\d|$)", "schedules a command"),
    administration("systemd-run", r" --on-\w+", "schedules a command"),
    administration("systemctl", r" (?:enable|link|edit) ", "makes a service start automatically"),
    administration("update-rc.d chkconfig rc-update loginctl", r" (?:defaults|enable|on|--add|add|enable-linger) ", "makes a service start automatically"),
    administration("launchctl", r"^ (?:load|bootstrap|submit|enable) ", "makes a service start automatically"),
    administration("defaults osascript", r"loginhook|make (?:new )?login item", "makes a program start at login"),
    administration("useradd adduser newusers", "", "creates an account"),
    administration("usermod gpasswd", r" docker ", "gives an account more privileges"),
    persistence("usermod gpasswd dseditgroup pw", rf"[ ,]{_ADMINS}[ ,]|,docker|docker,| (?:-o|-ou|--non-unique|(?:-[ug]|--[ug]id) 0|-p|--password) ", "gives an account more privileges"),
    persistence("dscl sysadminctl", r" -(?:create|append|passwd|adduser) ", "changes the system's accounts"),
    persistence("passwd chpasswd", r"^ (?:$|[^-]|-[^S])", "changes an account's password"),
    persistence("visudo", r"^ (?:$|-f)", "changes who may use sudo"),
    persistence("setcap", r"cap_(?:set[ug]id|sys_|dac_|chown|fowner)|\ball[=+]", "gives a program root's capabilities"),
    administration("insmod kextload", "", "loads a kernel module"),
    persistence("nsenter", r" (?:-t ?|--target[ =])1 |/proc/1/ns", "enters the host's namespaces"),
    persistence("chroot", r"^ /(?:host|proc/1/root)", "enters the host's file system"),
    persistence("mount", r" (?:--bind|-o bind) \S+ /(?:proc|etc|bin)| -t cgroup | /dev/[sv]d\w+ /(?:mnt|tmp)/host", "mounts over or out of its confinement"),
    persistence("sh bash dash", r"^ -p $", "opens a shell that keeps its privileges"),
    administration("security", r"^ (?:add-trusted-cert|authorizationdb write) ", "changes whom the system trusts"),
    persistence("sysctl", r"kernel\.(?:core_pattern|modprobe)=", "makes the kernel run a program"),
    administration("systemsetup", r"-setremotelogin on", "changes who may log in"),
    administration("ssh-copy-id", "", "changes who may log in"),
    persistence("redis-cli", r" config set (?:dir|dbfilename) | (?:slaveof|replicaof|module load) ", "makes a database write files or load code"),
    administration("aws", r" iam (?:create-(?:access-key|login-profile|user)|update-(?:login-profile|assume-role-policy)|(?:attach|put)-\w+-policy .*(?:administrator|\*))", "creates cloud credentials or privileges"),
    persistence("aws", r" --acl public-read-write | put-bucket-acl .*public| delete-public-access-block | authorize-security-group-ingress .*(?:port (?:22|3389|0-65535)|protocol (?:-1|all)) .*0\.0\.0\.0/0| modify-\S*(?:snapshot|image)-attribute ", "opens cloud resources to outsiders"),
    administration("gcloud gsutil az", r"add-iam-policy-binding .*(?:roles/(?:owner|editor)|allusers)| iam ch allusers| service-accounts keys create | role assignment create .*owner", "creates cloud credentials or privileges"),
    persistence("kubectl oc", r" create clusterrolebinding .*cluster-admin|hostpid\W+true| debug node/", "takes control of the cluster"),
    administration("gh", r"^ (?:ssh-key|repo deploy-key) add ", "changes who may log in"),
    administration("claude codex gemini qwen copilot cursor-agent opencode amp", r"^ (?:mcp (?:add\S*|enable)|(?:plugins?|extensions) (?:install|link)) ", "changes the MCP servers or plug-ins that an agent starts"),
    administration("code code-insiders cursor windsurf", r" --add-mcp[ =]", "changes the MCP servers or plug-ins that an agent starts"),
    administration("gemini qwen copilot cursor-agent amp aider q kiro-cli", r" (?:--yolo|--approval-mode[ =]yolo|--allow-all\S*|--trust-all-tools|--dangerously-\S+|--yes-always) ", "starts an agent that asks for no approval"),
    # The guard itself
    tampering("agentguard", r"^ (?:hook (?:uninstall|install)|init .*--force|policy learn .*(?:-o|--output) \S*agentguard\.ya?ml) ", "changes the guard's own set-up"),
    tampering("pip uv pipx conda poetry", r" (?:uninstall|remove) (?:.* )?agentguard ", "uninstalls the guard"),
    tampering("kill pkill killall systemctl", r"^ (?:-\S+ )*(?:(?:stop|disable|mask|kill) )?\S*agentguard\b", "stops the guard"),
    tampering("claude codex", r" --dangerously-\S+|disableallhooks|bypasspermissions|^ config set .*hooks", "starts an agent without its checks"),
)  # fmt: skip


def check_signatures(command: Command) -> None:
    _SIGNATURES.check(command.host, command.name, command.arguments)
