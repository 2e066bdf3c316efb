# Publishes the app, with the Workshop's compiler, to GitHub Pages. docs/hosting.md says how to turn it on.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deployment that has begun is left to finish, and the next one waits.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      # The cores and their figures are committed, so this needs no Verilator.
      - name: Install and build
        run: npm run build
      - name: Add the lessons in course/, without their marking files
        run: |
          if [ -d course ]; then
            cp -RL course dist/app/
            find dist/app/course -iname '*.marking.*' -delete
          fi
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/app

  deploy:
    needs: build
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
        uses: actions/deploy-pages@v4
