#pragma once

#include "core/memory/PixelDump.h"

#include <QDialog>

#include <variant>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace swordsim {

class PicturePreview;

/// Turns a picture into a .coe or .mem, and a memory file or a pixel dump into a PNG, with a preview.
class CoeDialog : public QDialog {
    Q_OBJECT

public:
    explicit CoeDialog(QWidget* parent);

    /// Each tells in the dialog how it went.
    void load(const QString& path);
    void save(const QString& path);

private:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    QFormLayout* makeForm();
    void askToLoad();
    void askToSave();
    void showLayout(const PictureLayout& layout);
    /// Lets the other side follow the one that was edited.
    void sideEdited(bool isWidth);
    void refresh();
    QString convert();
    void tell(const QString& text, bool isFailure = false);

    QString path_;
    std::variant<std::monostate, QImage, Words, PixelDump> input_;
    std::optional<EncodedPicture> encoded_;

    PicturePreview* preview_;
    QWidget* settings_;
    QLabel* name_;
    QSpinBox* width_;
    QSpinBox* height_;
    QCheckBox* keepsShape_;
    QCheckBox* keepsEdges_;
    QComboBox* format_;
    QLineEdit* palette_;
    QLineEdit* background_;
    QLabel* summary_;
    QPushButton* save_;
    QTimer* pause_;
};

} // namespace swordsim
