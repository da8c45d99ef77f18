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
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - run: npm run check

  tests:
    name: Test
    needs: content
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - run: sudo apt-get update && sudo apt-get install -y nginx
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - run: npm run test:e2e
        env:
          CHROME_PATH: /usr/bin/google-chrome

  preview:
    name: Build a preview
    needs: content
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      # With no back end set, nothing typed into a preview is stored.
      - run: npm run build
        env:
          PREVIEW: '1'
          GATSBY_ANALYTICS_URL: 'off'
      - uses: actions/upload-artifact@v6
        with:
          name: preview
          path: public
          include-hidden-files: true
          retention-days: 7
