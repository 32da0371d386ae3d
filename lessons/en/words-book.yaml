page.table.title: "{maze}, neighbour order {order}"
page.table.ranges: In brackets, the range over all 24 orders, where the order matters.
page.table.ranges-diagonal: "In brackets, the range over 24 of the 40,320 orders of eight moves: those in which each straight move is followed by the diagonal clockwise from it. Other orders may fall outside it."
page.table.order: Order
page.table.cost: Path cost
page.table.none-yet: none yet
page.table.no-ranges: Other orders were not tried for the longer searches.
page.table.algorithm: Algorithm
page.table.moves: Path length
page.table.visits: Visits
page.table.peak: Peak stack or queue
page.table.paths: Paths found
page.table.none: no path
page.table.unknown: unknown
page.table.cut: cut short
page.table.at-least: at least {n}
page.table.at-most: at most {n}
page.report: Searches on {maze}
page.report.maze: The maze as it was read
page.report.table: The results
page.missing: There is no such page
page.missing.pages: "It may have been renamed. These are the pages now:"
