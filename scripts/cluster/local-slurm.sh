#!/usr/bin/env bash
# Runs a command against a private one-node Slurm cluster that listens on loopback only.
#
#   local-slurm.sh --install     install the Debian packages (as root)
#   local-slurm.sh COMMAND...    run COMMAND (as root) and exit with its status
#
# The cluster has no authentication: do not run it on a machine that others can log in to.
set -euo pipefail

if [[ ${1-} == --install ]]; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    exec apt-get install -y --no-install-recommends slurmctld slurmd slurm-client parallel iproute2
fi

# The daemons listen on whatever address the host's name has.
node=$(hostname -s)
if [[ $(getent ahostsv4 "$(hostname)") != 127.* ]]; then
    echo "the cluster would not be on loopback: map $(hostname) to 127.0.0.1 in /etc/hosts" >&2
    exit 1
fi

# Ports that nothing uses, so that no job can reach another cluster on this machine.
port=26817
while [[ -n $(ss -Hltn "( sport = :$port or sport = :$((port + 1)) )") ]]; do
    port=$((port + 2))
done

tmp=$(mktemp -d)
mkdir "$tmp/state" "$tmp/spool"
export SLURM_CONF=$tmp/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=local
SlurmctldHost=$node(127.0.0.1)
SlurmctldPort=$port
SlurmdPort=$((port + 1))
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthType=auth/none
CredType=cred/none
SlurmUser=root
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
StateSaveLocation=$tmp/state
SlurmdSpoolDir=$tmp/spool
SlurmctldPidFile=$tmp/controller.pid
SlurmdPidFile=$tmp/node.pid
SlurmdParameters=config_overrides
NodeName=$node NodeAddr=127.0.0.1 CPUs=$(nproc)
PartitionName=local Nodes=ALL Default=YES State=UP
CONF

slurmctld -D >>"$tmp/log" 2>&1 &
controller=$!
slurmd -D >>"$tmp/log" 2>&1 &
worker=$!
trap 'kill "$controller" "$worker" 2>/dev/null || true; wait; rm -rf "$tmp"' EXIT

for _ in {1..60}; do
    if [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; then
        "$@"
        exit
    fi
    sleep 0.5
done
echo "the cluster did not start (has --install been run?)" >&2
cat "$tmp/log" >&2
exit 1
