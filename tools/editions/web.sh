# The browser edition on a plain static host, in Chromium and Firefox.
# shellcheck disable=SC2154 # root is from tools/checks.sh
HEXUMPIRE=$root/build/test/hexumpire HEXUMPIRE_WEB=$root/build/package/web vitest e2e:browser
