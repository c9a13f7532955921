/** Words that every interface has. An export keeps them, so that it can still be read. */
export const PUBLIC_WORDS = new Set(
  `a about accept account actions add address after again all amount an and any apply are as at
  back be before billing bold box browser but button by can cancel cannot card cart change check
  checkbox choose city clear click close code com comment company confirm contact continue copy
  country create custom date default delete description details dialog discard do document done
  down download edit email enter error field file fill filter find first for form format forward
  from go has have help hide home how html http https i id if in into is it item items label
  language last left link list log login me menu message more move my name new news next no not
  note notes notifications now number of off ok on one open option options or order other out page
  password paste phone please postcode press previous print product profile put quantity read redo
  reload remove reply report reports reset right row save scroll search select send set settings
  share shipping show sign size sort start status stop street subject submit switch tab table text
  that the then this tick time title to total turn type uncheck undo untick up update upload user
  username value view was what which window with www yes you your zoom`.split(/\s+/),
);
