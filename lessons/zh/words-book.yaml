page.table.title: "{maze}，邻格顺序 {order}"
page.table.ranges: 若结果随顺序而变，括号里给出全部 24 种顺序下的范围。
page.table.ranges-diagonal: 八个方向共有 40,320 种顺序，这里只试了 24 种：每个直行方向之后，紧接它顺时针一侧的斜向。括号里是这 24 种顺序下的范围，其他顺序可能超出它。
page.table.order: 邻格顺序
page.table.cost: 路径代价
page.table.none-yet: 尚无
page.table.no-ranges: 耗时较长的搜索没有尝试其他顺序。
page.table.algorithm: 算法
page.table.moves: 路径长度
page.table.visits: 访问次数
page.table.peak: 栈或队列最大长度
page.table.paths: 找到的路径数
page.table.none: 没有路径
page.table.unknown: 未知
page.table.cut: 被中止
page.table.at-least: 至少 {n}
page.table.at-most: 至多 {n}
page.report: 迷宫 {maze} 上的搜索
page.report.maze: 读入的迷宫
page.report.table: 结果
page.missing: 没有这个页面
page.missing.pages: 它可能改了名字。现有的页面如下：
