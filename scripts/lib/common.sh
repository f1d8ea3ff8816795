# Shared by the launcher and every script.

home=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# In the C locale Java cannot open a path or read an argument that has Hangul in it.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
  export LC_ALL=C.UTF-8
fi

say() {
  printf 'hanbeon: %s\n' "$*" >&2
}

die() {
  say "$@"
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

# asks_for_help ARGUMENT...: what follows -- is for another program, so it does not count.
asks_for_help() {
  local argument
  for argument; do
    case $argument in
      -h | --help) return 0 ;;
      --) break ;;
    esac
  done
  return 1
}

is_running() {
  kill -0 "$1" 2>/dev/null
}

# with_lock LOCK COMMAND...: runs the command while no other script holds the lock.
# macOS has no flock, so the lock is a symbolic link whose target is its owner's process id.
with_lock() {
  held_lock=$1
  shift
  local owner announced=
  if ! mkdir -p "${held_lock%/*}" || [ ! -w "${held_lock%/*}" ]; then
    die "Cannot write to ${held_lock%/*}."
  fi
  until ln -s $$ "$held_lock" 2>/dev/null; do
    if ! owner=$(readlink "$held_lock"); then
      # Its owner has just left, unless no link can be made here at all.
      ln -s $$ "$held_lock.$$" || die "Cannot make a symbolic link in ${held_lock%/*}."
      rm "$held_lock.$$"
    elif [ "$owner" = $$ ] || ! is_running "$owner"; then
      break_dead_lock "$owner"
    elif [ -z "$announced" ]; then
      say "Waiting for process $owner, which holds $held_lock"
      announced=yes
    fi
    sleep 0.2
  done
  trap 'rm -f "$held_lock"' EXIT
  "$@"
  trap - EXIT
  rm -f "$held_lock"
}

break_dead_lock() {
  # Two waiters may both see the dead owner. The second must not remove the lock that the first then takes.
  if mkdir "$held_lock.dead-$1" 2>/dev/null; then
    [ "$(readlink "$held_lock")" != "$1" ] || rm -f "$held_lock"
    rmdir "$held_lock.dead-$1"
  fi
}
