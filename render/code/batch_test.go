package code

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// trial is one run of a program.
type trial struct {
	program, input  string
	output, failure string // failure is what it died with, if it did
}

// batch runs many programs with one start of the compiler, or of the JVM.
type batch struct {
	*testing.T
	dir      string
	programs []string // a program's name is "p" and its index
}

var compiler = cmp.Or(os.Getenv("CXX"), "c++")

func runAll(t *testing.T, language Language, trials []*trial) {
	b := batch{T: t, dir: t.TempDir()}
	for _, trial := range trials {
		if !slices.Contains(b.programs, trial.program) {
			b.programs = append(b.programs, trial.program)
		}
	}
	switch language {
	case Go:
		b.buildGo()
		b.runEach(trials)
	case CPP:
		b.buildCPP()
		b.runEach(trials)
	case Python:
		for i, program := range b.programs {
			b.write(fmt.Sprintf("p%d/main.py", i), program)
		}
		b.runTogether(trials, "python3", must(filepath.Abs("testdata/batch.py")))
	case Java:
		b.buildJava()
		b.runTogether(trials, "java", "-XX:TieredStopAtLevel=1", "-cp", "classes", "Batch")
	}
}

func (b batch) write(name, text string) {
	file := filepath.Join(b.dir, name)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644)); err != nil {
		b.Fatal(err)
	}
}

func (b batch) run(tool string, args ...string) {
	b.Helper()
	if _, err := exec.LookPath(tool); os.Getenv("CI") != "true" && (err != nil || testing.Short()) {
		b.Skip("needs " + tool)
	}
	command := exec.Command(tool, args...)
	command.Dir = b.dir
	if output, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", command, err, output)
	}
}

func (b batch) buildGo() {
	var imports, mains string
	for i, program := range b.programs {
		name := fmt.Sprint("p", i)
		b.write(name+"/main.go", strings.NewReplacer("package main", "package "+name, "func main(", "func Main(").Replace(program))
		imports, mains = imports+`import "batch/`+name+"\"\n", mains+fmt.Sprintf("%q: %s.Main,", name, name)
	}
	b.write("go.mod", "module batch\ngo 1.22\n")
	b.write("main.go", "package main\nimport \"os\"\n"+imports+"func main() { map[string]func(){"+mains+"}[os.Args[1]]() }\n")
	b.run("go", "build", "-o", "batch.exe", ".")
}

var include = regexp.MustCompile(`(?m)^#include .*\n`)

func (b batch) buildCPP() {
	includes, bodies, calls := "#include <cstdio>\n#include <cstdlib>\n#include <string>\n", "", ""
	for i, program := range b.programs {
		includes += strings.Join(include.FindAllString(program, -1), "")
		// Only the real main may end without returning a value.
		body := strings.TrimSuffix(include.ReplaceAllString(program, ""), "}\n") + "return 0; }"
		bodies += fmt.Sprintf("namespace p%d {\n%s\n}\n#undef MAX\n", i, body)
		calls += fmt.Sprintf("if (std::string(args[1]) == \"p%d\") return p%[1]d::main();\n", i)
	}
	b.write("batch.cpp", includes+bodies+"int main(int, char **args) {\nsetvbuf(stdout, 0, _IOLBF, 4096);\n"+calls+"}\n")
	b.run(compiler, "-std=c++11", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=bounds", "-fno-sanitize-recover=all", "-o", "batch.exe", "batch.cpp")
}

func (b batch) buildJava() {
	args := []string{"-J-XX:TieredStopAtLevel=1", "--release", "8", "-Xlint:all,-options", "-Werror", "-d", "classes", must(filepath.Abs("testdata/Batch.java"))}
	for i, program := range b.programs {
		file := fmt.Sprintf("p%d/Main.java", i)
		// System.exit would end the whole batch.
		b.write(file, fmt.Sprintf("package p%d; ", i)+strings.ReplaceAll(program, "System.exit(1);", `throw new Error("refused");`))
		args = append(args, file)
	}
	b.run("javac", args...)
}

func (b batch) nameOf(t *trial) string { return fmt.Sprint("p", slices.Index(b.programs, t.program)) }

func (b batch) runEach(trials []*trial) {
	for _, trial := range trials {
		var output, complaint strings.Builder
		command := exec.Command(filepath.Join(b.dir, "batch.exe"), b.nameOf(trial))
		command.Stdin, command.Stdout, command.Stderr = strings.NewReader(trial.input), &output, &complaint
		if err := command.Run(); err != nil {
			trial.failure = complaint.String() + err.Error()
		}
		trial.output = strings.ReplaceAll(output.String(), "\r", "")
	}
}

func (b batch) runTogether(trials []*trial, tool string, args ...string) {
	for i, trial := range trials {
		b.write(fmt.Sprint(i, ".id"), b.nameOf(trial))
		b.write(fmt.Sprint(i, ".in"), trial.input)
	}
	b.run(tool, args...)
	for i, trial := range trials {
		stem := filepath.Join(b.dir, fmt.Sprint(i))
		failure, _ := os.ReadFile(stem + ".err") // there is none after a success
		trial.output, trial.failure = strings.ReplaceAll(string(must(os.ReadFile(stem+".out"))), "\r", ""), string(failure)
	}
}
