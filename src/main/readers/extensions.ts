// File types that are known from the address, and so are never requested. Endings that often belong to a page
// (".com", ".pl", ".org", ".java") are left out: a wrong guess here would lose that page.

const PICTURES = 'avif bmp gif heic jpe jpeg jpg png psd svg svgz tif tiff webp'
const MEDIA = 'aac aiff avi flac flv m4a m4v mid mkv mov mp3 mp4 mpe mpeg mpg oga ogg ogv opus swf wav webm wma wmv'
const DOCUMENTS = 'doc docx dvi epub eps mobi odp ods odt pdf ppt pptx ps rtf xls xlsx'
const ARCHIVES = '7z bz2 cab gz gzip iso lz lzma rar tar tbz2 tgz txz xz zip zst'
const PROGRAMS = 'apk appimage deb dll dmg exe jar msi rpm wasm whl'
const PARTS = 'css eot ico ics otf ttf woff woff2'

const FILES = new Set([PICTURES, MEDIA, DOCUMENTS, ARCHIVES, PROGRAMS, PARTS].join(' ').split(' '))

export function isFileExtension(extension: string): boolean {
  return FILES.has(extension)
}
