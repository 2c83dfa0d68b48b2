# Builds the product in a checkout. Sourced by ./isofront and ./verify, which set $root.
# Each state of the sources gets a folder of its own under build/, so a build never disturbs a run.
. "$root/product/root/find-java"

# Names the folder for the sources as they are now.
product_folder() {
  sum=$(cd "$root" && find .mvn pom.xml bundles features product target-platform \
    \( -name target -o -name test -o -name pom.tycho -o -name '.[!m]*' \) -prune -o -type f -exec cksum {} + |
    LC_ALL=C sort | cksum)
  echo "$root/build/${sum%% *}"
}

# Waits until no other build runs in this checkout. The lock ends with the calling shell.
lock() {
  mkdir -p "$root/build"
  exec 9>"$root/build/lock"
  flock 9 2>/dev/null || perl -e 'flock STDIN, 2' <&9
}

# Runs Maven in the checkout, on the JDK that was found. What it leaves running does not hold the lock.
maven() (
  command -v mvn >/dev/null || { echo "isofront: Maven was not found. Install Maven 3.10, to build." >&2; exit 2; }
  export JAVA_HOME
  cd "$root" && mvn "$@" 9>&-
)

# Runs a clean build. Tycho resolves the last build's manifests before it cleans, and they may name libraries that are gone.
rebuild() {
  find "$root/bundles" "$root/tests" -type d -name target -prune -exec rm -rf {} +
  maven -B clean "$@"
}

# Runs small jobs in the product $1, as a user with the data folder $3, and archives the classes that
# they load as $2.cache. Unlike a recorded AOT configuration, a list of classes may name some of the
# Vector API, which no cache can hold.
rehearse() (
  scratch=$(mktemp -d) || exit
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" && mkdir -p "$3" || exit
  export XDG_DATA_HOME="$scratch"
  ISOFRONT_JAVA_OPTIONS= "$1/isofront" list &&
    ISOFRONT_JAVA_OPTIONS=-XX:DumpLoadedClassList=classes "$1/isofront" rehearse jobs &&
    ISOFRONT_JAVA_OPTIONS="-Xshare:dump -XX:+AOTClassLinking -XX:SharedClassListFile=classes -XX:SharedArchiveFile=cache" \
      "$1/isofront" list &&
    mv cache "$1/$2.cache"
) >/dev/null 2>&1

# Copies what Maven built to the folder $1, and drops all but the three latest products.
publish() {
  [ ! -e "$1/ready" ] || return 0
  rm -rf "$1"
  cp -R "$root/product/target/isofront" "$1"
  # Without these caches, starts are only slower. A folder of the user's bundles calls for the framework.
  rehearse "$1" plain . || rm -f "$1/plain.cache"
  rehearse "$1" framework isofront/bundles || rm -f "$1/framework.cache"
  touch "$1/ready"
  (cd "$root/build" && ls -td [0-9]* | tail -n +4 | xargs rm -rf)
}

# Builds the product $1, unless another process has done so meanwhile.
build() (
  lock
  [ ! -e "$1/ready" ] || exit 0
  echo "isofront: building from the sources; this takes a minute or two" >&2
  if ! rebuild package >"$root/build/log" 2>&1 </dev/null; then
    grep -E '^(\[ERROR\]|isofront:)' "$root/build/log" | head -n 20 >&2
    echo "isofront: the build failed. Its log is $root/build/log" >&2
    exit 1
  fi
  publish "$1"
)
