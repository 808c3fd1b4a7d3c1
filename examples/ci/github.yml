# Save as .github/workflows/cllint.yml, and put the repository and tag of your copy of cllint after "uses".
name: cllint
on: [push, pull_request]
permissions:
  contents: read
  security-events: write # only for the SARIF upload
jobs:
  cllint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/cllint@TAG
        with:
          paths: kernels
          sarif-file: cllint.sarif
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() }}
        with:
          sarif_file: cllint.sarif
