# Sourced by the other scripts. Finds or fetches uv, and defines `install`, which fills and activates .venv.

cd "$(dirname "$0")/.."
PATH="$PATH:$PWD/.tools/bin"

fetch_uv() {
  python=$(command -v python3 || command -v python) || return 1
  echo "Fetching uv into .tools/" >&2
  # Some systems ship Python without pip, and others without venv.
  if "$python" -m pip --version >/dev/null 2>&1; then
    "$python" -m pip install --quiet --disable-pip-version-check --upgrade --target .tools uv
  else
    "$python" -m venv .tools && .tools/bin/python -m pip install --quiet --disable-pip-version-check uv
  fi
}

if ! command -v uv >/dev/null && ! fetch_uv; then
  echo "Could not fetch uv. Install Python 3.11 or newer with pip (on Debian or Ubuntu: apt install python3-pip)," \
    "or uv itself, and run this again." >&2
  exit 1
fi

install() {
  # Numba's last wheels for Intel Macs are for Python 3.13.
  if [ "$(uname -sm)" = "Darwin x86_64" ]; then pythons=">=3.11,<3.14"; else pythons=">=3.11"; fi
  [ -x .venv/bin/python ] || uv venv --quiet --clear --python "$pythons" .venv
  VIRTUAL_ENV="$PWD/.venv"
  PATH="$VIRTUAL_ENV/bin:$PATH"
  export VIRTUAL_ENV PATH
  # As a requirement rather than an argument, the project is rebuilt only when its cache keys change.
  echo "--editable ." | uv pip install --requirements - \
    --constraints constraints.txt --build-constraints constraints.txt "$@"
}

install_with_tools() {
  install --quiet --group dev
  [ -d web/node_modules ] || npm --prefix web ci --include=dev --ignore-scripts
}
