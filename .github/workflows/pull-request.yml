name: Pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # First and alone, so that an editor sees a mistake on its line without waiting for a build.
  content:
    name: Check the content
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      code: ${{ steps.changes.outputs.code }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          # HEAD merges the pull request into its base, which is the first parent.
          fetch-depth: 2
      - id: changes
        run: git diff --quiet HEAD^ HEAD -- ':!content' ':!static' || echo code=changed >> "$GITHUB_OUTPUT"
      - uses: ./.github/actions/install
      - run: npm run check

  pages:
    name: Check the pages
    needs: content
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - run: npm run test:content
        env:
          CHROME_PATH: /usr/bin/google-chrome

  # These run on the fixture site, so a change to content/ or static/ alone cannot affect them.
  tests:
    name: Test
    needs: content
    if: needs.content.outputs.code == 'changed'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      # The runner already has Chrome and Firefox.
      - run: sudo apt-get update && sudo apt-get install -y nginx webkit2gtk-driver xvfb hyphen-de
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run schemas -- --check
      - run: npm run test:e2e
        env:
          CHROME_PATH: /usr/bin/google-chrome
      - run: npm test -- --no-build

  preview:
    name: Build a preview
    needs: content
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      # With no back end set, nothing typed into a preview is stored.
      - run: npm run build
        env:
          PREVIEW: '1'
          GATSBY_ANALYTICS_URL: 'off'
      - uses: actions/upload-artifact@v7
        with:
          name: preview
          path: public
          include-hidden-files: true
          retention-days: 7
