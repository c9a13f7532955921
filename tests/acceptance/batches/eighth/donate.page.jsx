import {
  Accordion,
  Button,
  ChakraProvider,
  Checkbox,
  CloseButton,
  Container,
  defaultSystem,
  Dialog,
  Field,
  Heading,
  HStack,
  Input,
  Portal,
  SegmentGroup,
  Slider,
  Stack,
  Switch,
  Textarea,
} from '@chakra-ui/react';
import { mount, useProbedState } from '../react-page.js';

const answers = {
  'Where does the money go?': 'Most of it pays for bank repairs.',
  'How do I get a receipt?': 'We send one within a day.',
};

function Donate() {
  const [state, set] = useProbedState({
    often: 'Once',
    amount: '20',
    name: 'Lena Fischer',
    message: 'Keep it up',
    tip: 10,
    anonymous: false,
    news: true,
    sharing: false,
    link: '',
    faq: [],
  });
  const text = (key, label, Control = Input) => (
    <Field.Root>
      <Field.Label>{label}</Field.Label>
      <Control value={state[key]} onChange={(event) => set(key)(event.target.value)} />
    </Field.Root>
  );
  return (
    <ChakraProvider value={defaultSystem}>
      <Container maxW="xl" py="4">
        <Stack gap="4">
          <Heading as="h1">Support the river trust</Heading>
          <SegmentGroup.Root
            alignSelf="start"
            value={state.often}
            onValueChange={({ value }) => set('often')(value)}
          >
            <SegmentGroup.Indicator />
            <SegmentGroup.Items items={['Once', 'Monthly', 'Yearly']} />
          </SegmentGroup.Root>
          <HStack>
            {text('amount', 'Amount ($)')}
            {text('name', 'Your name')}
          </HStack>
          {text('message', 'Message', Textarea)}
          <Slider.Root
            max={25}
            value={[state.tip]}
            onValueChange={({ value }) => set('tip')(value[0])}
          >
            <HStack justify="space-between">
              <Slider.Label>Tip (%)</Slider.Label>
              <Slider.ValueText />
            </HStack>
            <Slider.Control>
              <Slider.Track>
                <Slider.Range />
              </Slider.Track>
              <Slider.Thumbs />
            </Slider.Control>
          </Slider.Root>
          <Checkbox.Root
            checked={state.anonymous}
            onCheckedChange={({ checked }) => set('anonymous')(checked)}
          >
            <Checkbox.HiddenInput />
            <Checkbox.Control />
            <Checkbox.Label>Donate anonymously</Checkbox.Label>
          </Checkbox.Root>
          <Switch.Root checked={state.news} onCheckedChange={({ checked }) => set('news')(checked)}>
            <Switch.HiddenInput />
            <Switch.Control />
            <Switch.Label>Newsletter</Switch.Label>
          </Switch.Root>
          <HStack>
            <Button onClick={() => P.did('pay')}>Continue to payment</Button>
            <Dialog.Root open={state.sharing} onOpenChange={({ open }) => set('sharing')(open)}>
              <Dialog.Trigger asChild>
                <Button variant="outline">Add your fundraiser</Button>
              </Dialog.Trigger>
              <Portal>
                <Dialog.Backdrop />
                <Dialog.Positioner>
                  <Dialog.Content>
                    <Dialog.Header>
                      <Dialog.Title>Your fundraiser</Dialog.Title>
                    </Dialog.Header>
                    <Dialog.Body>{text('link', 'Website')}</Dialog.Body>
                    <Dialog.CloseTrigger asChild>
                      <CloseButton size="sm" />
                    </Dialog.CloseTrigger>
                  </Dialog.Content>
                </Dialog.Positioner>
              </Portal>
            </Dialog.Root>
          </HStack>
          <Accordion.Root
            collapsible
            value={state.faq}
            onValueChange={({ value }) => set('faq')(value)}
          >
            {Object.entries(answers).map(([question, answer]) => (
              <Accordion.Item key={question} value={question}>
                <Accordion.ItemTrigger>
                  {question}
                  <Accordion.ItemIndicator />
                </Accordion.ItemTrigger>
                <Accordion.ItemContent>
                  <Accordion.ItemBody>{answer}</Accordion.ItemBody>
                </Accordion.ItemContent>
              </Accordion.Item>
            ))}
          </Accordion.Root>
        </Stack>
      </Container>
    </ChakraProvider>
  );
}

mount(Donate);
