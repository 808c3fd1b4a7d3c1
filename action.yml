name: cllint
description: Find the faults in OpenCL C kernels that break on other vendors' devices, and annotate them.
branding:
  icon: cpu
  color: green
inputs:
  paths:
    description: The files and folders to check, apart by spaces or line breaks. Quote one that holds a space.
    default: .
  args:
    description: Further flags for cllint, such as --baseline cllint-baseline.json, quoted in the same way.
    default: ""
  sarif-file:
    description: Also write the findings to this SARIF file, for code scanning.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache: false
    # The inputs travel in the environment, so that the shell never reads them as code.
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
      env:
        CLLINT_PATHS: ${{ inputs.paths }}
        CLLINT_ARGS: ${{ inputs.args }}
        CLLINT_SARIF: ${{ inputs.sarif-file }}
