version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, forbidigo, misspell, nolintlint, unconvert, wastedassign]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^lua\.LTable\.(Raw[GS]et(Int|H)?|ForEach|Next|Len|MaxN|Append|Insert|Remove)$
          msg: &sparse the stock method misses or mangles sparse integer keys; use Get, Set, Item, Append or Each of package vm
        - pattern: ^lua\.LState\.(Raw[GS]et(Int)?|[GS]etTable|ForEach|Next|ObjLen)$
          msg: *sparse
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
