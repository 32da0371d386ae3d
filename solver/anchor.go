package solver

// Anchor names the lines of a program that make a step. In a listing they end with a comment such as "@push".
type Anchor string

// The anchors.
const (
	AtStart   Anchor = "start"   // the first push, or the first call
	AtPush    Anchor = "push"    // any later one
	AtCheaper Anchor = "cheaper" // a cheaper way to a waiting cell
	AtPop     Anchor = "pop"
	AtGoal    Anchor = "goal" // the pop that ends the search
	AtFound   Anchor = "found"
	AtTrail   Anchor = "trail" // the walk back begins
	AtHop     Anchor = "hop"
	AtEnd     Anchor = "end"
	AtNoPath  Anchor = "no-path"
	AtHalt    Anchor = "halt" // the search is cut short
	AtCrash   Anchor = "crash"
)
