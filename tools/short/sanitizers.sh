# The readers of users' files pass under ASan and UBSan, and the host under TSan.
# shellcheck disable=SC2154 # scratch is from tools/checks.sh
source tools/sanitized.sh

# Besides clang's run-time library, a sanitizer needs a kernel that gives it room, and ASan needs /proc and ptrace.
can_run() {
  echo 'int main() {}' | clang++-19 -fsanitize="$1" -x c++ -o "$scratch/empty" - && "$scratch/empty"
} >/dev/null 2>&1

# briefly PRESET SANITIZER PROGRAM
briefly() {
  if can_run "$2"; then
    build_sanitized "$1" "$3"
    sanitized "$1" "$3"
  else
    skip "$3 under $1" "clang++-19 -fsanitize=$2 does not work here; ./test --long sanitizers installs it"
  fi
}

briefly asan address base_tests
briefly tsan thread host_tests
