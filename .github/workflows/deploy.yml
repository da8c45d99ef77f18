name: Deploy

on:
  push:
    branches: [main]
  # Publishes scheduled posts. This is UTC: keep it just after midnight in the site's time zone.
  schedule:
    - cron: '17 6 * * *'
  workflow_dispatch:

permissions:
  contents: read

# One at a time, so that an older commit cannot overtake a newer one.
concurrency: deploy

env:
  # cloudflare, netlify, vercel, nginx or github-pages. See docs/deploying.md.
  DEPLOY_TO: ${{ vars.DEPLOY_TO || 'github-pages' }}

jobs:
  build:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    outputs:
      release: ${{ steps.release.outputs.json }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install

      - if: env.DEPLOY_TO == 'github-pages'
        run: echo '::warning::The terms of GitHub Pages forbid a site that runs a business. docs/deploying.md shows how to move to Cloudflare Pages or Netlify.'

      - id: pages
        if: env.DEPLOY_TO == 'github-pages'
        uses: actions/configure-pages@v6

      # The build decides for itself whether it may reuse this. Only a run that succeeds saves it.
      - uses: actions/cache@v6
        with:
          path: |
            .cache
            public
          key: site-${{ hashFiles('package-lock.json') }}-${{ github.run_id }}
          restore-keys: site-${{ hashFiles('package-lock.json') }}-

      - run: npm run build -- ${{ env.DEPLOY_TO == 'vercel' && '--vercel' || '' }}
        env:
          SITE_URL: ${{ vars.SITE_URL || steps.pages.outputs.base_url }}
          GATSBY_WEB_APP_URL: ${{ vars.GATSBY_WEB_APP_URL }}
          GATSBY_SUPABASE_URL: ${{ vars.GATSBY_SUPABASE_URL }}
          GATSBY_SUPABASE_PUBLISHABLE_KEY: ${{ vars.GATSBY_SUPABASE_PUBLISHABLE_KEY }}
          GATSBY_AUTH_COOKIE_DOMAIN: ${{ vars.GATSBY_AUTH_COOKIE_DOMAIN }}
          GATSBY_ANALYTICS_URL: ${{ vars.GATSBY_ANALYTICS_URL }}
          GATSBY_STRIPE_BUY_BUTTON_ID: ${{ vars.GATSBY_STRIPE_BUY_BUTTON_ID }}
          GATSBY_STRIPE_PUBLISHABLE_KEY: ${{ vars.GATSBY_STRIPE_PUBLISHABLE_KEY }}

      - id: release
        run: echo "json=$(cat public/_release.json)" >> "$GITHUB_OUTPUT"

      - if: env.DEPLOY_TO == 'github-pages'
        uses: actions/upload-pages-artifact@v5
        with:
          path: public
          # For .well-known/security.txt.
          include-hidden-files: true

      - if: env.DEPLOY_TO != 'github-pages'
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: ${{ env.DEPLOY_TO == 'vercel' && '.vercel/output' || 'public' }}
          include-hidden-files: true
          if-no-files-found: error

  # These two start only after a build has succeeded, and the build never sees their credentials.
  github-pages:
    needs: build
    if: (vars.DEPLOY_TO || 'github-pages') == 'github-pages'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  other-host:
    needs: build
    if: (vars.DEPLOY_TO || 'github-pages') != 'github-pages'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: production
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          sparse-checkout: .ci
      - uses: actions/setup-node@v7
        with:
          node-version-file: .nvmrc
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: ${{ runner.temp }}/site
      - run: bash .ci/publish "$DEPLOY_TO" "$RUNNER_TEMP/site"
        env:
          NETLIFY_SITE_ID: ${{ vars.NETLIFY_SITE_ID }}
          NETLIFY_AUTH_TOKEN: ${{ secrets.NETLIFY_AUTH_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ vars.CLOUDFLARE_ACCOUNT_ID }}
          CLOUDFLARE_PROJECT: ${{ vars.CLOUDFLARE_PROJECT }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          VERCEL_ORG_ID: ${{ vars.VERCEL_ORG_ID }}
          VERCEL_PROJECT_ID: ${{ vars.VERCEL_PROJECT_ID }}
          VERCEL_TOKEN: ${{ secrets.VERCEL_TOKEN }}
          SSH_DESTINATION: ${{ vars.SSH_DESTINATION }}
          SSH_KNOWN_HOSTS: ${{ vars.SSH_KNOWN_HOSTS }}
          SSH_KEY: ${{ secrets.SSH_KEY }}

  # A host can report success and go on serving an earlier build.
  live:
    name: Check the live site
    needs: [build, github-pages, other-host]
    if: ${{ !cancelled() && (needs.github-pages.result == 'success' || needs.other-host.result == 'success') && vars.LIVE_URL != 'off' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          sparse-checkout: .ci
      - uses: actions/setup-node@v7
        with:
          node-version-file: .nvmrc
      - run: node .ci/check-live.mjs "$RELEASE"
        env:
          RELEASE: ${{ needs.build.outputs.release }}
          LIVE_URL: ${{ vars.LIVE_URL }}
