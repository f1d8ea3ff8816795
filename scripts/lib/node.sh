# Node, which the CDK library and the CDK CLI run on.

put_node_on_path() {
  local directory
  directory=$("$home/scripts/install-node") || return
  # Only when it changes the Node, since a system directory moved to the front would hide other programs too.
  [ "$(command -v node)" = "$directory/node" ] || export PATH=$directory:$PATH
}

# prepare_node_for COMMAND ARGUMENT...: installs what that command of the launcher needs, if anything.
prepare_node_for() {
  ! asks_for_help "$@" || return 0
  case ${1:-} in
    synth) put_node_on_path ;;
    bootstrap | deploy | destroy)
      put_node_on_path
      HANBEON_CDK=${HANBEON_CDK:-$("$home/scripts/install-cdk")}
      export HANBEON_CDK
      ;;
  esac
}
