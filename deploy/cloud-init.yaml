#cloud-config
# A Recreo server with HTTPS, on Debian 12, Ubuntu 24.04 or later. Paste this as a new machine's "user data".
# Change the lines marked CHANGE. docs/server.md has the other steps.

write_files:
  - path: /var/lib/recreo/recreo.toml
    content: |
      # CHANGE: the name that you will point to this machine.
      domain = "recreo.example.edu"
      # CHANGE: the school's time zone.
      time_zone = "America/Mexico_City"
      web = "0.0.0.0:80"
      local_name = "off"
      keep_awake = false
  - path: /usr/local/sbin/install-recreo
    permissions: "0755"
    content: |
      #!/bin/sh
      set -eu
      # The URL of a release's .deb. A release's own copy of this file has it; CHANGE it in any other.
      package=https://downloads.example.org/recreo.deb
      folder=$(mktemp -d)
      curl --fail --silent --show-error --location --retry 5 --output "$folder/recreo.deb" "$package"
      apt-get install --yes -o DPkg::Lock::Timeout=300 "$folder/recreo.deb"
      rm -r "$folder"

package_update: true
packages: [curl, ca-certificates, unattended-upgrades]

runcmd:
  - [/usr/local/sbin/install-recreo]

final_message: "For the link that makes Recreo's first admin, run: sudo recreo --data /var/lib/recreo desk"
