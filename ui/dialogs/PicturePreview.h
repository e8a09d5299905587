#pragma once

#include <QImage>
#include <QWidget>

namespace swordsim {

/// Shows a picture as large as fits, with square pixels, or a hint where there is none.
class PicturePreview : public QWidget {
public:
    PicturePreview(QString hint, QWidget* parent);

    void setImage(const QImage& image);
    const QImage& image() const { return image_; }
    QSize sizeHint() const override { return {660, 500}; }

private:
    void paintEvent(QPaintEvent* event) override;

    QString hint_;
    QImage image_;
};

} // namespace swordsim
