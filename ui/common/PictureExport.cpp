#include "ui/common/PictureExport.h"

#include "core/base/Translated.h"
#include "core/files/Files.h"

#include <QFileDialog>
#include <QSvgGenerator>

#include <cmath>

namespace swordsim {
namespace {

constexpr double mostPngPixels = 40e6;
constexpr double longestPngSide = 30000;

void paintDrawingOn(QPaintDevice& device, const Drawing& drawing, double scale) {
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    drawing.paint(painter);
}

} // namespace

bool isDrawingFile(const QString& path) {
    return path.endsWith(".svg", Qt::CaseInsensitive) || path.endsWith(".png", Qt::CaseInsensitive);
}

QSize saveDrawing(const Drawing& drawing, const QString& path) {
    if (!isDrawingFile(path))
        throw Error({path.toStdString()}, translated("the name of a picture must end in .svg or .png"));
    OutputFile file(path);
    const QSizeF size = drawing.size.expandedTo({1, 1});
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(96);
        svg.setSize(size.toSize());
        svg.setViewBox(QRectF({}, size));
        svg.setTitle("swordsim");
        svg.setDescription({});
        paintDrawingOn(svg, drawing, 1);
        file.finish();
        return size.toSize();
    }
    const double scale = std::min({2.0, std::sqrt(mostPngPixels / (size.width() * size.height())),
                                   longestPngSide / std::max(size.width(), size.height())});
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    paintDrawingOn(image, drawing, scale);
    writePng(file, image);
    return image.size();
}

void askToSaveDrawing(QWidget* parent, Workbench& workbench, const Drawing& drawing) {
    const QString svg = QObject::tr("SVG drawing") + " (*.svg)";
    const QString png = QObject::tr("PNG picture") + " (*.png)";
    QFileDialog dialog(parent, QObject::tr("Save the picture"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({svg, png});
    dialog.setDefaultSuffix("svg");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter == png ? "png" : "svg"); });
    // The dialog would read a dot in the name as the start of the file's extension.
    dialog.selectFile(QString(drawing.name).replace('.', '-').replace('/', '-') + ".svg");
    if (dialog.exec() == QDialog::Accepted)
        workbench.attempt([&] { saveDrawing(drawing, dialog.selectedFiles().value(0)); });
}

} // namespace swordsim
