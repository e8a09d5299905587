#pragma once

#include "core/schematic/Controls.h"
#include "core/schematic/Sources.h"
#include "ui/common/PictureExport.h"
#include "ui/panes/schematic/SymbolShapes.h"

namespace swordsim {

/// A schematic with all that is painted on it: values, the selection, and the inputs that can be clicked.
class SchematicPicture {
public:
    SchematicPicture(DesignPtr design, const schematic::Sheet& sheet);

    const Design& design() const { return *design_; }
    const schematic::Schematic& drawn() const { return drawn_; }
    QSizeF size() const { return QSize(drawn_.width, drawn_.height); }

    /// Gives true if any value has changed.
    bool showValues(const StateView& state);
    /// Marks what stands for these signals and instances, and nothing else. Gives false if nothing does.
    bool mark(const std::vector<std::string>& sources);
    QRectF markedArea() const;
    /// Shades the net under the pointer, so that the eye can follow it. Gives true if the net has changed.
    bool pointAt(int net) { return std::exchange(pointedNet_, net) != net; }

    void paint(QPainter& painter, const QRectF& exposed) const;
    /// Makes a drawing for export. This object must outlive the drawing.
    Drawing drawing() const;

    /// These two give the index of the symbol or the net at a point, or -1 if there is none.
    int symbolAt(const QPointF& point) const;
    int netAt(const QPointF& point) const;
    /// The expression for the signal that a net carries. It is empty if the net carries none.
    std::string sourceOf(int net) const { return schematic::sourceOf(drawn_.nets[net], *design_); }
    /// The value as it is shown; empty if it is not known.
    const QString& valueOf(int net) const { return texts_[net]; }
    /// The switches and buttons behind an input symbol.
    std::vector<schematic::Control> controlsOf(int symbol) const;

private:
    enum class Level { Unknown, Low, High, Bus };

    Level levelOf(const schematic::Tap& tap) const;
    QPen penOf(Level level) const;
    void paintWires(QPainter& painter, const QRectF& exposed) const;
    void paintBody(QPainter& painter, int index) const;
    void paintTexts(QPainter& painter, int index) const;
    void paintInputTexts(QPainter& painter, const schematic::Symbol& symbol) const;
    void paintOutputTexts(QPainter& painter, const schematic::Symbol& symbol) const;
    void paintValue(QPainter& painter, const QPointF& start, const schematic::Tap& tap) const;

    DesignPtr design_;
    schematic::Schematic drawn_;
    std::vector<SymbolShape> shapes_;
    std::map<int, std::vector<schematic::Control>> controls_;
    std::set<int> labelledNets_; ///< The nets that reach some pins by a label in the place of a wire.
    bool hasValues_ = false;
    circuit::Exprs values_; ///< The value of each net.
    std::vector<QString> texts_;
    schematic::Marks marks_;
    int pointedNet_ = -1;
};

} // namespace swordsim
