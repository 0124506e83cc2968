# Runs every check, and publishes the site of the default branch.
# In the repository's settings, Pages must have "GitHub Actions" as its source.
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers, LLVM and QEMU.
    container:
      image: node:20-bookworm
      options: --shm-size 1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Let the container's user run Git in the checkout
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          git config --global --add safe.directory "$GITHUB_WORKSPACE/.git"
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  workflow:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: docker://rhysd/actionlint:1.7.7

  publish:
    if: github.event_name == 'push' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: [check, workflow]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
