# Runs beside a Slurm cluster. The argument is the product's launcher.
set -euo pipefail
shared='it'\''s 100%j $shared'
on_slurm=("$1" experiment cluster.yaml -o "$shared" --runner slurm)
queued() { squeue --noheader | wc -l; }
await_jobs() { until (($(queued) >= 2)); do kill -0 "$waiting"; sleep 0.1; done; }

"$1" experiment cluster.yaml -o local
scontrol update PartitionName=local State=DOWN

echo 'A command that is ended cancels its jobs.'
"${on_slurm[@]}" & waiting=$!
await_jobs
kill "$waiting"
wait "$waiting" || true
(($(queued) == 0))

echo 'Detached jobs stay.'
"${on_slurm[@]}" --detach
(($(queued) == 2))

echo 'Cancelling with the wrong runner or folder is refused.'
"$1" experiment cluster.yaml -o "$shared" --cancel && exit 1
"$1" experiment cluster.yaml -o mistyped --runner slurm --cancel && exit 1
"${on_slurm[@]}" --cancel
(($(queued) == 0))

echo 'Cancelling ends a command that waits.'
"${on_slurm[@]}" & waiting=$!
await_jobs
"${on_slurm[@]}" --cancel
wait "$waiting" && exit 1
(($(queued) == 0))

echo 'Tasks that are lost while the command waits are submitted again.'
"${on_slurm[@]}" & waiting=$!
await_jobs
scancel "$(squeue --noheader --array --format=%i --sort=i | tail -n 1)"
scontrol update PartitionName=local State=UP
wait "$waiting"
