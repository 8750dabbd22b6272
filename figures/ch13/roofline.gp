# The card's measured roofline, under the two limits that its points reach, with the matrix-vector product on it.
# data: roofline.csv intensity gbs gflops
# optional: gemv_ladder.csv step:name gbs:0
# The limits are those of the two ends, as in the text and in chapter 14's roofline.
bandwidth = word($data[2], 2) + 0.0; peak = word($data[|$data|], 3) + 0.0
ridge = peak / bandwidth
left = 0.125; right = 256

# Two operations for each weight of four bytes.
gemv_intensity = 0.5; gemv = 0
if (exists("$gemv_ladder")) {
    do for [row = 2:|$gemv_ladder|] {
        if (word($gemv_ladder[row], 1) eq "wide_row") { gemv = word($gemv_ladder[row], 2) * gemv_intensity }
    }
}

set logscale xy
set xrange [left:right]
bottom = bandwidth * left / 2
if (gemv > 0 && gemv / 2 < bottom) { bottom = gemv / 2 }
set yrange [bottom:peak * 2.5]
set xtics ("0.25" 0.25, "1" 1, "4" 4, "16" 16, "64" 64, "256" 256)
set format y "%.0f"
unset grid
set lmargin at screen px(72)
set rmargin at screen px(500)
set label 1 "运算速度/(GFLOP/s)"
set label 2 "算术强度/(次/字节)"

set arrow from left, bandwidth * left to ridge, peak nohead linecolor rgb plain linewidth 1.5 dashtype (4, 3)
set arrow from ridge, peak to right, peak nohead linecolor rgb plain linewidth 1.5 dashtype (4, 3)
set arrow from ridge, peak to ridge, bottom nohead linecolor rgb idle linewidth 1 dashtype (2, 3)
set label "访存受限" at ridge, graph 0.07 right offset -1, 0
set label "计算受限" at ridge, graph 0.07 left offset 1, 0
set label sprintf("%s GB/s", digits(bandwidth)) at ridge / 4, peak / 4 right offset -1, 0.6
set label sprintf("%s GFLOP/s", digits(peak)) at right, peak right offset 0, 0.8
if (gemv > 0) {
    set label "矩阵乘向量" at gemv_intensity, gemv left offset 1, -0.6 textcolor rgb focus \
        point pointtype 9 pointsize 1.1 linecolor rgb focus front
}

plot $data using "intensity":"gflops" with linespoints linestyle kernel title "实测" at screen px(440), py(38)
