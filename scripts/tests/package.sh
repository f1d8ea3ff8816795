# What ./hanbeon package promises.

# Leaves the archive unpacked under an awkward path, in $unpacked, on a machine without Maven or the sources.
package_and_unpack() {
  printf '<project>\n  <modelVersion>4.0.0</modelVersion>\n  <version>1.2.3</version>\n</project>\n' >"$repo/pom.xml"
  expect_exit 0 "$repo/hanbeon" package --out "새 배포"
  [ "$(cat out)" = "$PWD/새 배포/hanbeon-1.2.3.tar.gz" ] || fail "Expected only the archive's path:" "$(cat out)"
  tar -x -z -f "새 배포/hanbeon-1.2.3.tar.gz" -C "새 배포"
  unpacked="$PWD/새 배포/hanbeon-1.2.3"
  rm -r bin/mvn "$repo"
}

test_a_package_runs_without_maven_or_sources() {
  package_and_unpack
  expect_exit 0 "$unpacked/hanbeon" explain "한 번"
  expect_in out "[$unpacked/builds/app/lib/*][dev.hanbeon.app.Hanbeon][explain][한 번]"
  [ -f "$unpacked/builds/app/lib/app.jar" ] || fail "The app's jar is missing."
}

test_a_package_deploys_its_own_lambda_jars() {
  package_and_unpack
  fake_node_and_npm
  expect_exit 0 "$unpacked/hanbeon" deploy
  expect_in out "[-Dhanbeon.lambdaJars=$unpacked/builds/infra/lambda]"
  [ -f "$unpacked/builds/infra/lambda/hanbeon-order-lambda.jar" ] || fail "The Lambda jar is missing."
}

test_a_package_leaves_out_the_shops_own_config() {
  touch "$repo"/{hanbeon.yaml,hanbeon.example.yaml,prod.outputs.json}
  package_and_unpack
  ls "$unpacked" >files
  expect_in files hanbeon.example.yaml
  expect_not_in files hanbeon.yaml
  expect_not_in files outputs
}

test_a_package_says_that_tests_need_a_clone() {
  package_and_unpack
  expect_exit 1 "$unpacked/hanbeon" test
  expect_in err "in a clone"
}

test_package_refuses_an_unknown_flag_before_any_build() {
  expect_exit 2 "$repo/hanbeon" package --fast
  expect_in err "--fast"
  expect_calls 0 '^mvn'
}
