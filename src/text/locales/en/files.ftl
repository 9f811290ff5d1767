## Reading and writing files. A cause follows a colon, so it starts in lower case.

file-problem = { $file }: { $cause }
file-cannot-read = Cannot open { $file }: { $cause }
file-cannot-write = Cannot save { $file }: { $cause }
file-missing = there is no such file.
file-folder-missing = its folder does not exist.
file-is-folder = that is a folder, not a file.
file-bad-name = the system does not allow that name.
file-not-ordinary = that is not an ordinary file.
file-forbidden = permission was denied. The file or its folder may be read-only, or open in another program.
file-disk-full = there is no room on the disk. Any earlier file is unchanged.
file-system-error = the system reports “{ $error }”.
file-too-large = the file is larger than the limit of { $megabytes } MB.
file-not-text = this is not a text file. Save it as plain text, in UTF-8.
