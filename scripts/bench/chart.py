"""Drawing WPED's figures beside the peers'."""

from pathlib import Path

_OURS, _THEIRS = "#1f6fb2", "#9aa0a6"


def draw_chart(panels: dict[str, dict[str, float]], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    heights = [len(bars) for bars in panels.values()]
    figure = Figure((7.5, 0.34 * sum(heights) + 0.6 * len(heights)), layout="constrained")
    grid = figure.subplots(len(panels), height_ratios=heights, squeeze=False)
    for axes, (title, bars) in zip(grid.flat, panels.items(), strict=True):
        colours = [_OURS if name.lower().startswith("wped") else _THEIRS for name in bars]
        drawn = axes.barh(list(bars), list(bars.values()), color=colours)
        labels = [f"{value:,.0f}" if value > 100 else f"{value:.1f}" for value in bars.values()]
        axes.bar_label(drawn, labels, padding=3)
        axes.set_title(title, loc="left", fontweight="bold", fontsize=11)
        axes.invert_yaxis()
        axes.margins(x=0.15)
        axes.set_xticks([])
        axes.tick_params(length=0)
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    with rc_context({"svg.hashsalt": "wped"}):
        figure.savefig(path, dpi=150)
