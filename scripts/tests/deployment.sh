# What the launcher promises for the commands that need the CDK app.

fake_node_and_npm() {
  fake node <<<'echo v22.1.0'
  fake npm <<<'echo install chatter'
}

test_only_commands_that_synthesize_build_the_cdk_app_and_the_lambda_jars() {
  local jars
  fake_node_and_npm
  expect_exit 0 "$repo/hanbeon" --help
  expect_exit 0 "$repo/hanbeon" verify
  expect_exit 0 "$repo/hanbeon" doctor
  expect_exit 0 "$repo/hanbeon" deploy --help
  expect_calls 0 '^mvn .*-Dlambda'
  expect_exit 0 "$repo/hanbeon" synth --out "내 폴더"
  expect_in out "[dev.hanbeon.app.Hanbeon][synth][--out][내 폴더]"
  jars=("$repo"/.tools/infra/*/lambda/*)
  [ "${jars[*]##*/}" = hanbeon-order-lambda.jar ] || fail "Unexpected jars: ${jars[*]}"
  expect_in out "[-Dhanbeon.lambdaJars=${jars[0]%/*}]"
  expect_in out "/lib/*:${jars[0]%/lambda/*}/lib/*]"
}

test_help_that_is_meant_for_the_cdk_cli_still_gets_the_cli_and_the_cdk_app() {
  fake_node_and_npm
  expect_exit 0 "$repo/hanbeon" deploy -- --help
  expect_in out "[cdk: $repo/.tools/cdk/node_modules/.bin/cdk]"
  expect_calls 1 '^mvn .*-Dlambda'
}

test_the_benchmark_runs_in_the_app_with_the_lambda_jars_and_needs_no_node() {
  local jars
  expect_exit 0 "$repo/hanbeon" bench --json
  jars=("$repo"/.tools/infra/*/lambda/*)
  expect_in out "[-Dhanbeon.lambdaJars=${jars[0]%/*}]"
  expect_in out "[dev.hanbeon.app.Hanbeon][bench][--json]"
}

test_each_program_is_rebuilt_only_for_its_own_sources() {
  expect_exit 0 "$repo/hanbeon" bench
  echo edited >"$repo/local/app/src/main/App.java"
  expect_exit 0 "$repo/hanbeon" bench
  expect_calls 1 '^mvn .*-Dlambda'
  expect_builds 2
  echo edited >"$repo/infra-cdk/src/main/Stack.java"
  expect_exit 0 "$repo/hanbeon" bench
  expect_calls 2 '^mvn .*-Dlambda'
  expect_builds 2
}

test_both_programs_are_rebuilt_for_the_config_module_and_its_example() {
  expect_exit 0 "$repo/hanbeon" bench
  echo edited >"$repo/hanbeon.example.yaml"
  expect_exit 0 "$repo/hanbeon" bench
  mkdir "$repo/local/config"
  echo edited >"$repo/local/config/Config.java"
  expect_exit 0 "$repo/hanbeon" bench
  expect_calls 3 '^mvn .*-Dlambda'
  expect_builds 3
}

test_synth_without_node_says_how_to_get_it_before_any_build() {
  expect_exit 1 "$repo/hanbeon" synth
  expect_in err "Install Node 20 or newer"
  expect_calls 0 '^mvn'
  expect_exit 0 "$repo/hanbeon" synth --help
}

test_the_pinned_cdk_cli_is_installed_once_and_not_for_synth() {
  fake_node_and_npm
  expect_exit 0 "$repo/hanbeon" synth
  expect_calls 0 '^npm'
  expect_exit 0 "$repo/hanbeon" bootstrap
  expect_exit 0 "$repo/hanbeon" deploy
  expect_in out "[cdk: $repo/.tools/cdk/node_modules/.bin/cdk]"
  expect_calls 1 '^npm install .* aws-cdk@[0-9.]*$'
}

test_deploy_stops_when_the_cdk_cli_cannot_be_installed() {
  fake node <<<'echo v22.1.0'
  expect_exit 1 "$repo/hanbeon" deploy
  expect_in err "npm was not found"
  expect_calls 0 '^java .*Hanbeon deploy'
}
