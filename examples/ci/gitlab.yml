# Add to .gitlab-ci.yml, and set CLLINT_URL to the Git address of your copy of cllint.
cllint:
  image: golang:1.26
  script:
    - git clone --depth 1 "$CLLINT_URL" /tmp/cllint
    - CGO_ENABLED=0 go -C /tmp/cllint install ./cmd/cllint
    - cllint --format gitlab kernels > gl-code-quality.json
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality.json
