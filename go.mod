module github.com/game2048/game2048

go 1.24

toolchain go1.24.0

require (
	github.com/stretchr/testify v1.12.1
	golang.org/x/text v0.28.0
)

require go.yaml.in/yaml/v3 v3.0.5 // indirect
