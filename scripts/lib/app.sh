# Builds a program for the launcher: the app, or the CDK app with the Lambda jars.
#
# Maven runs on a private copy of the sources, so it cannot collide with an IDE or with ./hanbeon test.
# The jars go to a folder named after the sources' fingerprint, which never changes once it is there.

choose_app() {
  app_name=app
  app_module=local/app
  app_own_sources=(-path './local/*')
  # Stopping at compile and asking for plain jars leaves out tests and shading.
  app_goals=(-Dlauncher.libraries.phase=compile compile jar:jar)
}

choose_cdk_app() {
  app_name=infra
  app_module='infra-cdk'
  app_own_sources=(-path './infra-cdk/*' -o -path './local/config/*')
  app_goals=(-Dlauncher.libraries.phase=package -Dlambda -DskipTests package)
}

# needs_cdk_app COMMAND ARGUMENT...: whether that command synthesizes, or, like bench, starts a Lambda jar.
needs_cdk_app() {
  ! asks_for_help "$@" || return 1
  case ${1:-} in
    synth | bootstrap | deploy | destroy | bench) ;;
    *) return 1 ;;
  esac
}

# An archive from ./hanbeon package has finished builds in place of sources.
is_package() {
  [ -d "$home/builds" ] && [ ! -f "$home/pom.xml" ]
}

# Sets app to the folder of the chosen program's jars.
find_or_build_app() {
  if is_package; then
    app=$home/builds/$app_name
  else
    app_builds=$home/.tools/$app_name
    app=$(app_for_sources "$home")
    claim_app "$app" || build_app
  fi
}

# Prints each file that the build reads, relative to the repository and ended by NUL.
list_sources() {
  find . \( -name '.?*' -o -path '*/src/test' -o -path ./functions/testkit/src -o -path ./local/moto \
    -o ! -path '*/src/*' \( -name target -o -name node_modules -o -name cdk.out -o -name '*.md' \) \) -prune \
    -o -type f \( -name pom.xml -o -path './contracts/*' -o -path './functions/*' -o -path ./hanbeon.example.yaml \
    -o "${app_own_sources[@]}" \) -print0
  find .mvn -type f -print0
}

# Contents count, not dates: a checkout that restores the same text needs no build.
app_for_sources() {
  printf '%s/' "$app_builds"
  (cd "$1" && list_sources | LC_ALL=C sort -z | xargs -0 cksum | cksum | tr ' ' -)
}

# Marks a build as used by this process, whose id the JVM takes over. Fails if there is no such build.
claim_app() {
  [ -d "$1/lib" ] || return 1
  touch "$1/used-by.$$" 2>/dev/null || [ -d "$1/lib" ]
}

# Builds the sources as they are now, and sets app to the result.
build_app() {
  require_jdk
  require_maven
  with_lock "$app_builds/lock" build_app_alone
}

build_app_alone() {
  local work output
  # The launcher that we waited for may have built these very sources.
  claim_app "$app" && return
  say "Building, as the sources are new or have changed. The first build also downloads libraries."
  remove_unused_builds
  work=$app_builds/work-$$
  mkdir -p "$work/app"
  (cd "$home" && list_sources | tar -c -f - --null -T -) | tar -x -f - -C "$work"
  # A file may have been saved since the first look, so the copy decides the name.
  app=$(app_for_sources "$work")
  if ! output=$(cd "$work" && run_maven 2>&1 </dev/null); then
    rm -rf "$work"
    printf '%s\n' "${output//"$work"/.}" >&2
    die "The build failed."
  fi
  mv "$work/$app_module/target/lib" "$work/app/lib"
  mv "$work/$app_module"/target/*.jar "$work/app/lib"
  collect_lambda_jars "$work" "$work/app/lambda"
  claim_app "$work/app"
  rm -rf "$app"
  mv "$work/app" "$app"
  rm -rf "$work"
}

# The copy has no earlier build to compare with. Heap and metaspace start large, because each growth costs a collection.
run_maven() {
  MAVEN_OPTS="-Xms1g -Xmn768m -XX:MetaspaceSize=256m ${MAVEN_OPTS:-}" mvn --batch-mode --quiet --threads 1C -Dquick \
    -Dmaven.compiler.useIncrementalCompilation=false --projects "$app_module" --also-make "${app_goals[@]}"
}

collect_lambda_jars() {
  local jar module
  for jar in "$1"/functions/*/target/*-lambda.jar; do
    [ -f "$jar" ] || continue
    module=${jar%/target/*}
    mkdir -p "$2"
    mv "$jar" "$2/hanbeon-${module##*/}-lambda.jar"
  done
}

remove_unused_builds() {
  local build claim
  for build in "$app_builds"/*/; do
    for claim in "$build"used-by.*; do
      is_running "${claim##*.}" && continue 2
    done
    # Renamed first, so that an interrupted removal leaves nothing that looks like a whole build.
    [ ! -d "${build}lib" ] || mv "${build}lib" "${build}removed"
    rm -rf "$build"
  done
}
