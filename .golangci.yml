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
        - pattern: ^lua\.LTable\.(Raw[GS]et.*|ForEach|Next|Len|MaxN|Append|Insert|Remove)$
          msg: &tables the stock methods keep a table in another way; use NewTable, Field, SetField, Get, Set, Item, Append or Each of package vm
        - pattern: ^lua\.LState\.(Raw[GS]et(Int)?|[GS]et(Table|Field|Global)|(Create|New)Table|GetMetaField|Register|ForEach|Next|ObjLen)$
          msg: *tables
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
