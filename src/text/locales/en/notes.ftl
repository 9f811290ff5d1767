## Why a picture cannot be shown

picture-unknown-format = It is not a PNG or a JPEG. Save it as one of those.
picture-damaged = The picture is damaged or cut off.
picture-too-many-bytes = A picture’s file may have at most { $megabytes } MB.
picture-too-many-pixels = It has { $size } pixels, and the limit is { $millions } million.
