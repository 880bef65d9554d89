package game

import (
	"fmt"
	"slices"
	"strings"

	"emberbox/engine/core/devtools"
	"emberbox/engine/net/protocol"
	"emberbox/scripting/problem"
)

func (g *Game) print(modID, line string) {
	if g.Timeline.Quiet() {
		return
	}
	fmt.Fprintln(g.config.Stdout, line)
	g.Workbench.Log.Print(modID, line)
}

func (g *Game) report(p *problem.Problem) {
	if g.Timeline.Quiet() {
		return
	}
	if !p.Warning && p.Mod != "" {
		g.Timeline.Mark(devtools.ErrorMark, p.Error())
	}
	g.Workbench.Log.Report(p)
	fmt.Fprintln(g.config.Stderr, p.Error())
	if p.Traceback != "" {
		fmt.Fprintln(g.config.Stderr, strings.TrimRight(p.Traceback, "\n"))
	}
}

func (g *Game) toast(news string) {
	g.note(news)
	g.announce(news)
}

// note tells only the terminal and the console.
func (g *Game) note(news string) {
	if news != "" {
		fmt.Fprintln(g.config.Stderr, news)
		g.Workbench.Log.Note(news)
	}
}

// The screen has room for no more problems than this.
const maxProblemsShown = 20

func (g *Game) announce(toast string) {
	news := protocol.ModStatus{Toast: toast}
	problems := g.Host.Problems()
	if g.saveProblem != nil {
		problems = slices.Insert(problems, 0, g.saveProblem)
	}
	if g.failureTold {
		problems = slices.Insert(problems, 0, problem.WarningAt("", 0, "%v", g.Timeline.Failure()))
	}
	for _, p := range problems[:min(len(problems), maxProblemsShown)] {
		place := p.File
		if p.Line > 0 {
			place = fmt.Sprintf("%s:%d", p.File, p.Line)
		}
		news.Problems = append(news.Problems, protocol.Problem{
			Place: clip(place), Message: clip(p.Message), Traceback: clip(p.Traceback), Warning: p.Warning, Advice: g.Host.Advice(p),
			Tick: p.Tick, OperatorsOnly: p.Private,
		})
	}
	g.revision = g.Host.Revision()
	g.Server.Announce(news)
	g.shareCatalogs()
}

// clip makes any bytes that a script raised fit to send and show.
func clip(text string) string {
	const longest = 2000
	return strings.ToValidUTF8(text[:min(len(text), longest)], "\uFFFD")
}
